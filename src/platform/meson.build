# No SDL here: the simulator uses it too.

if for_windows
  system_file = 'windows.c'
  system_libraries = []
  foreach name : ['bcrypt', 'iphlpapi', 'ws2_32']
    system_libraries += cc.find_library(name)
  endforeach
else
  system_file = 'posix.c'
  system_libraries = []
endif

platform_dep = declare_dependency(
  link_with: static_library(
    'platform', 'files.c', 'writing.c', system_file,
    c_args: [assets_args, '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE'], # for what POSIX leaves out
    dependencies: engine_dep,
  ),
  dependencies: [engine_dep, system_libraries],
)
