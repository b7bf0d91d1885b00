<?pushkit {"format": 1, "package": "fps", "id": "box", "variant": "pushing-boxes", "ties": "any", "limits": {"time_ms": 2000, "memory_bytes": 268435456, "output_bytes": 8388608, "rows": 9, "columns": 9, "mazes": 9}, "sha256": {}, "groups": [{"name": "a", "points": 1, "needs": [], "sha256": {}}]}?>
<fps version="1.2"><item><title>Box</title><description/>
<time_limit unit="s">2</time_limit><memory_limit unit="mb">256</memory_limit>
<test_input name="1"><![CDATA[3 3
S..
.B.
..T
0 0
]]></test_input>
<test_output name="1"><![CDATA[Maze #1
eSwsE

]]></test_output>
<spj language="C"><![CDATA[x
]]></spj>
</item></fps>
