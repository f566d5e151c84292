executable('bench-soak', soak_sources, dependencies: app_dep, build_by_default: false)
