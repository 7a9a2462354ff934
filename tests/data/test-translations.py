"""Every string is in the template, and every language has all of them.

When this fails, run build-aux/update-po and translate what it adds.
"""

import gettext
import re
import tempfile
from pathlib import Path

import tap
from tap import BUILD, CLI, SOURCE, assert_same, run

PO = SOURCE / 'po'
TEMPLATE = PO / 'retrogrid.pot'
LANGUAGES = (PO / 'LINGUAS').read_text(encoding='utf-8').split()

# Words by which each language differs from the other in more than its script.
VOCABULARY = {
    'zh_CN': '扫雷 元胞 保存 默认 窗口 粘贴 搜索 支持 程序 概率 字符 内存 菜单 文本',
    'zh_TW': '踩地雷 細胞 儲存 預設 視窗 貼上 搜尋 支援 程式 機率 字元 記憶體 選單 檔案',
}
FOREIGN_WORDS = {
    'zh_CN': '踩地雷 细胞 储存 预设 视窗 贴上 搜寻 支援 程式 机率 字元 记忆体 选单 档案',
    'zh_TW': '掃雷 元胞 保存 默認 窗口 粘貼 搜索 支持 程序 概率 字符 內存 菜單 文本 文檔',
}
ENCODINGS = {'zh_CN': 'gb2312', 'zh_TW': 'big5'}


def list_translations(language):
    text = run('msgcat', '--no-wrap', PO / f'{language}.po').replace('"\n"', '')
    return re.findall(r'^msgid "(.+)"\n(?:msgid_plural.*\n)?msgstr\S* "(.*)"', text, re.MULTILINE)


def test_template_is_current():
    with tempfile.TemporaryDirectory() as folder:
        run(SOURCE / 'build-aux/update-po', folder)
        run('diff', '-u', PO / 'POTFILES', Path(folder, 'POTFILES'))

        # Each way round. Versions of gettext differ too much in layout for a plain comparison.
        run('msgcmp', '--use-untranslated', TEMPLATE, Path(folder, TEMPLATE.name))
        run('msgcmp', '--use-untranslated', Path(folder, TEMPLATE.name), TEMPLATE)


def test_every_language_is_listed():
    assert_same(LANGUAGES, [path.stem for path in PO.glob('*.po')])


def test_nothing_is_untranslated_or_fuzzy():
    for language in LANGUAGES:
        run('msgcmp', PO / f'{language}.po', TEMPLATE)
        run('msgfmt', '--check', '--output-file=/dev/null', PO / f'{language}.po')


def test_no_line_numbers():
    for path in TEMPLATE, *PO.glob('*.po'):
        assert not re.search(r'^#: .*:\d', path.read_text(encoding='utf-8'), re.MULTILINE), path


def test_mnemonics():
    """A Chinese label keeps the English letter, so it collides with no more than that does."""
    for language in VOCABULARY:
        for english, translated in list_translations(language):
            letters = [letter.upper() for letter in re.findall(r'_(\w)', english)]
            assert re.findall(r'\(_([A-Z0-9])\)', translated) == letters, translated


def test_script_and_vocabulary():
    for language, words in VOCABULARY.items():
        text = '\n'.join(translated for _, translated in list_translations(language))

        ''.join(re.findall('[\u4e00-\u9fff]', text)).encode(ENCODINGS[language])
        assert_same([word for word in words.split() if word in text], words.split())
        for word in FOREIGN_WORDS[language].split():
            assert word not in text, f'{word} in {language}'


def test_command_line_speaks_them():
    for language in LANGUAGES:
        catalog = gettext.translation('retrogrid', BUILD / 'po', [language])
        with tempfile.TemporaryDirectory() as folder:
            # Nothing is translated in a locale named C, and no other may be installed.
            locale = f'{language}.UTF-8'
            Path(folder, locale).symlink_to('/usr/lib/locale/C.utf8')
            printed = run(CLI, 'reverse', status=(2,), LOCPATH=folder, LC_ALL=locale)

        assert catalog.gettext('The input is empty') in printed, printed
        assert 'empty' not in printed, printed


tap.main('translations')
