<fps><item><title>A</title><description>&lt;img src="a.png"&gt;</description><img><src>a.png</src><base64>AAAA</base64></img>
<time_limit>1.5</time_limit><memory_limit unit="kb">9</memory_limit><test_input>1&#13;
</test_input><test_output>1</test_output><tpj language="C++">x</tpj><solution language="py">x</solution></item></fps>
