"""The man page, the reference and the completion say what retrogrid-cli --help says."""

import re
import tempfile
from pathlib import Path

import tap
from tap import BUILD, CLI, SOURCE, assert_same, run

MAN_PAGE = BUILD / 'data/retrogrid-cli.1'
REFERENCE = (SOURCE / 'docs/command-line.md').read_text(encoding='utf-8')

COMMANDS = re.findall(r'^  ([a-z]+(?: [a-z]+)?)  ', run(CLI, '--help'), re.MULTILINE)
HELP = {command: run(CLI, *command.split(), '--help') for command in COMMANDS}
OPTIONS = {
    command: set(re.findall(r'^  (?:-., )?(--[a-z-]+)', text, re.MULTILINE))
    for command, text in HELP.items()
}
COMMON_OPTIONS = set.intersection(*OPTIONS.values())
FORMATS = re.search(r'^Formats: (.*)', HELP['convert'], re.MULTILINE)[1].split(', ')


def split_sections(text, heading):
    parts = re.split(heading, text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def check_sections(sections, common, option_pattern):
    def list_options(name):
        return re.findall(option_pattern, sections[name], re.MULTILINE)

    assert_same(filter(str.islower, sections), COMMANDS)
    assert_same(list_options(common), COMMON_OPTIONS)
    for command in COMMANDS:
        assert_same(COMMON_OPTIONS.union(list_options(command)), OPTIONS[command])


def test_man_page_is_valid():
    warnings = run('groff', '-man', '-ww', '-z', MAN_PAGE)
    assert warnings == '', warnings


def test_man_page_is_complete():
    text = MAN_PAGE.read_text(encoding='utf-8').replace('\\-', '-')
    sections = split_sections(text, r'^\.S[HS] (.*)')

    check_sections(sections, 'COMMON OPTIONS', r'^\.TP\n.*?(--[a-z-]+)')
    assert_same(re.findall(r' ([a-z0-9]+)', sections['FORMATS']), FORMATS)


def test_reference_is_complete():
    sections = split_sections(REFERENCE, r'^#+ (.*)')

    check_sections(sections, 'Options of every command', r'^\| [^|]*?(--[a-z-]+)')
    assert_same(re.findall(r'`([a-z0-9]+)`', sections['Formats']), FORMATS)


def test_reference_examples():
    examples = re.findall(r'^\$ (.*)\n((?:[^$`].*\n|\n)*)', REFERENCE, re.MULTILINE)

    assert len(examples) >= len(COMMANDS) - 1
    for command, expected in examples:
        printed = run('sh', '-c', command, cwd=SOURCE, PATH=f'{CLI.parent}:/usr/bin:/bin')
        assert printed.split() == expected.split(), f'{command} printed:\n{printed}'


def complete(line, cwd=None):
    script = '''
        . /usr/share/bash-completion/bash_completion
        . "$1"
        COMP_LINE="$2 $3" COMP_POINT=${#COMP_LINE} COMP_WORDS=("$2" $3)
        [[ $COMP_LINE != *' ' ]] || COMP_WORDS+=('')
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        compopt() { :; }
        _retrogrid_cli
        echo "${COMPREPLY[@]}"
    '''
    completion = SOURCE / 'data/retrogrid-cli.bash'
    return run('bash', '-c', script, 'bash', completion, CLI, line, cwd=cwd).split()


def test_completion_of_commands():
    words = [command.split() for command in COMMANDS]

    assert_same(complete(''), [first for first, *_ in words])
    assert_same(complete('mines '), [rest[0] for _, *rest in words if rest])
    assert_same(complete('mines a'), ['analyze', 'autoplay'])


def test_completion_of_options():
    for command in COMMANDS:
        assert_same(complete(f'{command} --'), OPTIONS[command])


def test_completion_of_values():
    assert_same(complete('convert --to '), FORMATS)
    assert_same(complete('mines generate --to m'), ['mbf'])
    assert_same(complete('mines generate --first-click o'), ['opening'])

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, 'glider.rle').touch()
        assert_same(complete('reverse --json ', folder), ['glider.rle'])

        for command, text in HELP.items():
            for option, value in re.findall(r' (--[a-z-]+)=(\S+)', text):
                offers_files = 'glider.rle' in complete(f'{command} {option} ', folder)
                assert offers_files == (value == 'FILE'), f'{command} {option}'


tap.main('manual')
