# For `./run test windows`, which runs the first under Wine and the second beside it.
executable(
  'press-pad', 'press_pad.c',
  dependencies: [app_dep, checks_dep], link_args: program_link_args,
)
if not for_windows
  executable('next-clicks', 'next_clicks.c', dependencies: blank_dep)
endif
