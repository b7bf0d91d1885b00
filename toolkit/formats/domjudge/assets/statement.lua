-- DOMjudge shows a ready PDF, HTML or text. Any source beside it is the ICPC format's.

return require "judges.icpc"
