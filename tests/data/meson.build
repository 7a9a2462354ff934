python = find_program('python3')

data_tests = {'docs': [], 'layers': [], 'manual': [], 'packages': [], 'translations': []}
if get_option('window')
  data_tests += {'install': [find_program('meson').full_path()]}
endif

foreach name, arguments : data_tests
  test(
    name, python, args: ['-B', files('test-@0@.py'.format(name)), arguments],
    depends: programs + desktop_files, env: test_env, protocol: 'tap', timeout: 180, suite: 'data',
  )
endforeach
