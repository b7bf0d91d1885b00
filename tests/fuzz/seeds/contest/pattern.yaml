format: 1
rules: ioi
duration: 1h30m
penalty: 10
problems: [{label: A, id: 1001, path: a.zip, memory_limit: 64MiB, checker: c.cpp, float_tolerance: 1e-6}]
submissions: {path: in.zip, name: '(?<contestant>[^/]+)/(?<problem>[^/.]+)\.'}
