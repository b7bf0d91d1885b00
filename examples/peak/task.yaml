name: peak
title: Find the Peak
primary_language: en
time_limit: 1
memory_limit: 64
infile: ""
outfile: ""
n_input: 4
score_type: GroupMin
score_type_parameters: [[30, 2], [70, 2]]
