# The phone server, or its stand-in if the feature is off.

phones_libraries = [
  # Before this version, a dropped download can raise SIGPIPE.
  dependency('libmicrohttpd', version: '>=0.9.72', required: get_option('phones')),
  dependency('libqrencode', required: get_option('phones')),
]
have_phones = phones_libraries[0].found() and phones_libraries[1].found()

app_sources += files('address.c', 'phones.c')
if not have_phones
  app_sources += files('absent.c')
  subdir_done()
endif

app_sources += files(
  'protocol/door.c',
  'protocol/party_report.c',
  'protocol/prompt_report.c',
  'protocol/protocol.c',
  'protocol/report.c',
  'protocol/request.c',
  'net/catalogue.c',
  'net/files.c',
  'net/http.c',
  'server.c',
  'story/aids.c',
  'story/claim.c',
  'story/follower.c',
  'story/guesses.c',
  'story/log.c',
  'story/scores.c',
  'story/story.c',
)
install_subdir(
  'page',
  install_dir: assets_dir / 'src' / 'phones',
  exclude_files: 'types.d.ts',
)
