test('simulator', python, args: [files('test_simulator.py'), sim], suite: 'sim', timeout: 300)
test('saving', python, args: [files('test_saving.py'), sim], suite: 'sim', timeout: 300)
test('bot-commands', python, args: [files('test_commands.py'), sim], suite: 'sim', timeout: 300)
