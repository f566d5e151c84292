# For `./run test windows`.
executable('next-clicks', 'next_clicks.c', dependencies: blank_dep)
