test('layers', python, args: files('test_layers.py'), suite: 'layers')
