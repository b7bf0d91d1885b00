# What programs must get, beyond what their folders say.
time_limit_exceeded/pairs.cpp:
  score: 30
