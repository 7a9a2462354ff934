"""What the build scripts do on each distribution, with stand-ins for its package manager."""

import shutil
import tarfile
import tempfile
from pathlib import Path

import tap
from tap import SOURCE, run

TOOLS = 'awk basename cat dirname env find grep gzip mkdir mktemp mv rm sed sort tail tar tr'.split()
LOG = 'echo "${0##*/} $*" >>"$HOME/log"'

# Each has every package but libadwaita.
DEBIAN = {'apt-get': LOG, 'dpkg-query': 'case $* in *adwaita-1*) exit 1; esac; echo installed'}
FEDORA = {'dnf': LOG, 'rpm': 'case $* in *libadwaita*) exit 1; esac'}
ARCH = {'pacman': f'case $* in --sync*) {LOG} ;; *libadwaita*) exit 1; esac'}


class Machine:
    """A copy of the scripts, and a PATH that has the shell commands given in place of programs."""

    def __init__(self, programs):
        self.scratch = tempfile.TemporaryDirectory()
        self.home = Path(self.scratch.name)
        shutil.copytree(SOURCE / 'build-aux', self.home / 'build-aux')
        shutil.copytree(SOURCE / 'flatpak', self.home / 'flatpak',
                        ignore=shutil.ignore_patterns('*.tar*'))
        (self.home / 'log').touch()
        (self.home / 'bin').mkdir()
        for tool in TOOLS:
            (self.home / 'bin' / tool).symlink_to(shutil.which(tool))

        usual = {'id': 'echo 1000', 'sudo': '"$@"', 'cc': '', 'meson': LOG, 'flatpak': LOG}
        for name, command in (usual | programs).items():
            if command is not None:
                (self.home / 'bin' / name).write_text(f'#!/bin/sh\n{command}\n', encoding='utf-8')
                (self.home / 'bin' / name).chmod(0o755)

    def run(self, script, *arguments, status=0):
        return run('env', '-i', f'PATH={self.home}/bin', f'HOME={self.home}', f'build-aux/{script}',
                   *arguments, status=(status,), cwd=self.home)

    def read_log(self):
        return (self.home / 'log').read_text(encoding='utf-8').splitlines()

    def write_archive(self, name, member):
        with tarfile.open(self.home / name, 'w:gz') as archive:
            archive.addfile(tarfile.TarInfo(member))

    def list_source(self, library):
        with tarfile.open(self.home / f'flatpak/{library}.tar') as archive:
            return archive.getnames()


def test_each_installs_what_it_lacks():
    for programs, command, name in ((DEBIAN, 'apt-get install', 'libadwaita-1-dev'),
                                    (FEDORA, 'dnf install', 'libadwaita-devel'),
                                    (ARCH, 'pacman --sync', 'libadwaita')):
        machine = Machine(programs)
        printed = machine.run('install-packages', 'build', 'test')
        last = machine.read_log()[-1]

        assert f'  {name} ' in printed and 'meson' not in printed, printed
        assert last.startswith(command) and last.endswith(f' {name}'), last


def test_without_sudo_it_gives_the_command():
    machine = Machine(FEDORA | {'sudo': None})

    assert 'dnf install --assumeyes libadwaita-devel' in machine.run('run', status=1)
    assert not machine.read_log()


def test_missing_cadical_stops_it_before_the_build():
    for programs in ARCH, {}, {'dnf': 'exit 1'}:
        machine = Machine(programs | {'cc': 'exit 1'})
        printed = machine.run('run', status=1)

        assert './configure -fPIC' in printed and ('AUR' in printed) == (programs is ARCH), printed
        assert not any(line.startswith('meson') for line in machine.read_log())


def test_flatpak_downloads_nothing_without_the_sources():
    machine = Machine(ARCH)
    machine.write_archive('other.tar.gz', 'other/README')
    (machine.home / 'page.tar.gz').write_text('<html>', encoding='utf-8')

    for options, message in (([], '--cadical ARCHIVE'),
                             (['--cadical', 'none.tar.gz'], 'there is no file'),
                             (['--cadical', 'page.tar.gz'], 'page.tar.gz is not'),
                             (['--cadical=other.tar.gz'], 'it has no src/ccadical.h')):
        assert message in machine.run('flatpak', 'install', *options, status=1), options
    assert not machine.read_log()


def test_flatpak_builds_the_sources_named():
    for version, manifest in ('1.2.3', 'without-appstream'), ('1.4.10', tap.APP_ID):
        machine = Machine(ARCH | {'flatpak-builder': f'echo flatpak-builder {version}; {LOG}'})
        machine.write_archive('my solver.tgz', 'cadical-rel-3.0.1/src/ccadical.h')
        machine.write_archive('flatpak/giflib_5.2.1.orig.tar.gz', 'giflib-5.2.1/gif_lib.h')
        machine.run('flatpak', 'install', '--cadical', 'my solver.tgz')

        assert 'cadical/src/ccadical.h' in machine.list_source('cadical')
        assert 'giflib/gif_lib.h' in machine.list_source('giflib')
        assert machine.read_log()[-1].endswith(f'/{manifest}.json')


def test_source_from_fedora():
    machine = Machine({'dnf': 'tar -cf cadical-2.1.3-1.src.rpm -C "$HOME" rel-2.1.3.tar.gz',
                       'rpm2archive': 'gzip'})
    machine.write_archive('rel-2.1.3.tar.gz', 'cadical-rel-2.1.3/src/ccadical.h')
    machine.run('get-source', 'cadical')

    assert 'cadical/src/ccadical.h' in machine.list_source('cadical')


tap.main('packages')
