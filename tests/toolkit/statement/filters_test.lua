-- Cases for the filters, all in one run of pandoc. filters.bats runs it, with SUITE naming one list.

package.path = "assets/?.lua"

local Source = require "source"
local render = require "render"

local SECTIONS = "\n\n## Input\n\nIn.\n\n## Output\n\nOut.\n"

-- A case has the source, the target, and what the result must hold. The result is the warnings, and
-- then the error or the text. `without` must not be in it, and other keys change the statement.
local function result_of(case)
    local latex = case.form == "latex"
    local name = latex and "1/problem.tex" or "1/statement.md"
    local is_draft = not case.format
    Source.save(name, case[1] .. (is_draft and not case.is_bare and SECTIONS or ""))
    local statement = { path = name, files = { name, "1/art/a.png", "1/big one.png", "1/more.tex", "1/fake.png",
        "1/additional_file/a.png" }, form = "markdown", format = "", is_draft = is_draft, language = "en",
        title = "Box", time_ms = 1500, memory_bytes = 64 << 20, output_bytes = 1 << 20, subtasks = {},
        samples = { { input = "1 2\n", answer = "3\n" } }, examples = {}, fields = { rows = "20" } }
    for key, value in pairs(case) do statement[key] = value end
    Source.warnings, Source.fault = {}, nil
    local style = case.style or { title = true, limits = true, subtasks = true, samples = true }
    local is_done, made = xpcall(render.job, debug.traceback,
        { target = case[2], style = style, statements = { statement } })
    local lines = {}
    for i, warning in ipairs(Source.warnings) do lines[i] = "warning: " .. warning end
    lines[#lines + 1] = is_done and made[case.part or "0"] or "error: " ..
        (Source.fault or { message = tostring(made) }).message
    -- Versions of pandoc indent a list differently.
    return (table.concat(lines, "\n"):gsub("\0011/", ""):gsub("\n%-   ", "\n- "))
end

local function tex(case)
    case.form, case.format = "latex", case.format or "icpc"
    return case
end

local function hydro(case)
    case.format = "hydro"
    return case
end

local suites = {}

suites.faults = {
    { "At most\n  {{row}} rows.", "html", "error: statement.md:2:3: {{row}} stands for nothing; did you mean 'rows'?" },
    { "{{samples}}", "html", "error: statement.md:1:1: {{samples}} stands for nothing; remove" },
    { "`{{subtasks}}`", "html", "error: statement.md:1:2: this stands for a table" },
    { "x\n\n<script>x</script>", "html", "error: statement.md:3:1: HTML's <script> cannot be shown" },
    { 'a <iframe src="b"></iframe>', "html", "error: statement.md:1:3: HTML's <iframe>" },
    { "a | b\n--|--|--\n", "html", "error: statement.md:2:1: this line does not make a table" },
    { "a | b\n--|--\n1 | `2|3`", "html", "error: statement.md:3:1: this row has more cells" },
    { "+---+---+\n| a | b |\n+---+---+\n| c     |\n+---+---+", "html",
        "error: statement.md:4:1: cells cannot be merged" },
    { "$$\nx\n\ny$$", "html", "error: statement.md:1:1: this $ has no partner" },
    { "$n$ or $n rows", "html", "error: statement.md:1:8: this $ has no partner" },
    { "a $x^{2$", "html", "error: statement.md:1:4: in this formula, { is never closed by }" },
    { "a $b & c$", "html", "error: statement.md:1:4: in this formula, there is no column" },
    { "$\\color{#f00}a$", "html", "error: statement.md:1:2: in this formula, give the color by its name" },
    { "$$\na\n$$\n\n`\\le` r \\le 7", "html", "error: statement.md:5:9: this TeX stands outside" },
    { "a \\emph{b}", "html", "error: statement.md:1:3: this TeX stands outside" },
    { "a\n#####\n#S.T#", "html", "error: statement.md:2:1: Markdown takes this for an empty" },
    { "a\n\nS..#\n#.BT", "html", "warning: statement.md:3:1: these lines are joined" },
    { "a\n% b", "html", "warning: statement.md:2:1: this line is shown" },
    { "1~5, Figure~1", "html", "warning: statement.md:1:12: this ~ is shown" },
    { 'G\\"odel', "html", "warning: statement.md:1:2: outside a formula this is no TeX" },
    { "one \\\\ two", "html", "warning: statement.md:1:5: this \\\\ shows as one backslash" },
    { "**a** and **b", "html", "error: statement.md:1:11: these marks are never closed" },
    { "a ![b][c]", "html", "error: statement.md:1:3: this is not a picture" },
    { "See [rules][1]", "html", "error: statement.md:1:5: no line gives this link's address" },
    { "See [a](rules.pdf)", "html", "error: statement.md:1:7: a link to 'rules.pdf' would lead" },
    { "[a](javascript:x)", "html", "error: statement.md:1:3: a link to 'javascript:x'" },
    { "a\n\n[Note]: important", "html", "error: statement.md:3:1: Markdown takes this line" },
    { "a[^1]", "html", "error: statement.md:1:2: this footnote has no text" },
    { "[^1]: a\n\n    b", "html", "error: statement.md:1:1: a footnote is one paragraph" },
    { "a &leqq; &lee;", "html", "error: statement.md:1:10: HTML has no such entity" },
    { "a\n\n##Notes", "html", "error: statement.md:3:1: a heading needs a space" },
    { "```mermaid\na\n```", "html", "error: statement.md:1:1: this diagram cannot be drawn" },
    { "箱\xCF\xE4\xD7", "html", "error: statement.md:1:2: this is not UTF-8" },
    { "a\x1B[2J", "html", "error: statement.md:1:2: control character 0x1B" },
    { "a &#xffff;", "html", "error: statement.md:1:3: U+FFFF is not a character" },
    { "<!-- to do -->\n", "html", "error: statement.md:1:1: the statement is empty", is_bare = true },
    { "![](../box.png)", "html", "error: statement.md:1:5: cannot show this picture: there is no file" },
    { "![](https://example.org/a.png)", "html", "it must be a file within the problem's folder" },
    { "![](fake.png)", "html", "cannot show this picture: it is not a PNG, JPEG" },
    { "![](art/a.png){scale=2}", "html", "error: statement.md:1:15: give a size" },
    { "$10^{{rows}}$", "html", "warning: statement.md:1:1: this takes only the first digit" },
    { "---\ntitle: A\n---\nx", "html", "warning: statement.md:1:1: this front matter is left" },
    { "# Other\nx", "html", "warning: statement.md:1:1: this title is replaced" },
    { "x\n\n## Input\n", "html", "warning: statement.md: there is no heading '## Output'", is_bare = true },
    { "{{nextsample}}\n\n{{nextsample}}", "html", "there are more places for a sample than" },
    tex { "a\nb \\unheard{c}", "html", "error: problem.tex:2:3: \\unheard cannot be converted" },
    tex { "\\begin{forest}a\\end{forest}", "html", "error: problem.tex:1:1: \\begin{forest} cannot be" },
    tex { "a\n\\input{/etc/passwd}", "html", "error: problem.tex:2:1: there is no file '/etc/passwd'" },
    tex { "\\input{problem}", "html", "files take each other in without end" },
    tex { "a\n\\includegraphics{none}", "html", "error: problem.tex:2:18: cannot show this picture" },
    tex { "See \\ref{x}", "html", "error: problem.tex:1:5: no figure, table or" },
    tex { "a\n\n\\begin{itemize}\n\\item b\n\\end{enumerate}\nc", "html", ": this LaTeX cannot be converted" },
    tex { "a\nb {%c}.", "html", "error: problem.tex:2:3: this { is never closed" },
    tex { "\\constant{n}", "html", "error: problem.tex:1:1: there is no constant 'n'" },
    hydro { "a\n\n<table><tr><td>b</td></tr><caption>c</caption></table>", "html",
        "error: statement.md:3:1: a table here cannot be read" },
    hydro { '<span style="text-decoration:overline">ab</span>', "html", "error: statement.md:1:1: a line over text" },
    hydro { "a\n\n<video></video>", "html", "error: statement.md:3:1: HTML's <video>" },
}

suites.markdown = {
    { "$a_1 * b_2 * c$ `$x$`", "markdown", "$a_1 * b_2 * c$ `$x$`" },
    { "``YES'' or ``NO'', `S' or `T', `a'b`", "markdown", "“YES” or “NO”, ‘S’ or ‘T’, `a'b`" },
    { "$ dp $, \\(n\\), \\(abc\\), \\[ a + b \\]", "markdown", "$dp$, $n$, $abc$, $a + b$" },
    { "\\(a\\) $$$b$$$ ~c~ $`d`$ $ e $ \\[f_1\\] $g +\nh$", "markdown", "$a$ $b$ $c$ $d$ $e$ $f_1$ $g + h$" },
    { "a\n$$\nb\n- c\n$$\nd", "markdown", "a\n\n$$b - c$$\n\nd\n" },
    { "> \\[\n> a\n> > b\n> \\]", "markdown", "> $$a  > b$$\n" },
    { "```\n$$\n```\n$a$\n```\n$$\n```", "markdown", "$$\n```\n\n$a$\n\n```text\n$$\n" },
    { "    $a$ ``b''\n\n- c\n\n  $d_1$", "markdown", "$a$ ``b''\n```\n\n- c" },
    { "##\u{3000}A\n\n-\u{A0}b\n-\u{A0}c", "markdown", "## A\n\n- b\n- c\n" },
    { "או -1, ב-2, or -3", "markdown", "$-1$" },
    { "$a<b>c$", "markdown", "$a< b>c$" },
    { "$a$1 $b$$c$", "markdown", "$a$&#8288;1" },
    { "$5 or $6, $5-$6, 5 $ and 6 $", "html", "$5 or $6, $5-$6, 5 $ and 6 $" },
    { "$5 or ~6", "markdown", "\\$5 or \\~6" },
    { "1~5 and 6~9, ~5 or ~6", "html", "1~5 and 6~9, ~5 or ~6" },
    { "a[i][j], [1, 2], [^a-z], 2**10, a * b, x_1 and y_2, C:\\data, \\n, R&D; ok", "html",
        "a[i][j], [1, 2], [^a-z], 2**10, a * b, x_1 and y_2, C:\\data, \\n, R&amp;D; ok" },
    { "\\(see above\\) a\\[i\\] \\[1\\] \\$n\\$ \\*\\*a !\\[ &amp;lt;", "html",
        "(see above) a[i] [1] $n$ **a ![ &amp;lt;" },
    { "r*c and n*m", "html", "r*c and n*m" },
    { "50% of<br>`\\`, `\\le`, $a \\\\ b$ and ~~$x$~~", "html", "50% of<br />", without = "warning" },
    { "a<!-- b -->c 10<sup>9</sup><br>~~d~~ &le; <u>e</u>", "html",
        "ac 10<sup>9</sup><br />\n<del>d</del> ≤ <u>e</u>" },
    { "<b>a</b>\n```\n\nb\n\n```", "markdown", "```text\n\nb\n\n```" },
    { "a<b and c>d, x<y>z", "html", "a&lt;b and c&gt;d, x&lt;y&gt;z" },
    { '<p onclick="x()" style="color:red">a <a href="https://b.c" onclick="x()">d</a></p>', "html",
        '<a href="https://b.c">d</a>', without = "x()" },
    { "a[^x]\n\n[^x]: B.", "html", "<p>a<sup>[1]</sup></p>\n<p><sup>[1]</sup> B.</p>" },
    { "- [x] a\n- [ ] b", "markdown", "- $\\boxtimes$ a\n- $\\square$ b" },
    { "是**最少（推动）**的", "markdown", "是<strong>最少（推动）</strong>的" },
    { "是**$n$**的", "html", "是<strong><math " },
    { "推\n箱子，\n**很难**\n吗\n`n`", "html", "推箱子，<strong>很难</strong>吗 <code>n" },
    { "a|b\n:-:|-:\n$|x|$|`\\|`", "markdown", "| a | b |\n|:---:|---:|\n| $\\vert{}x\\vert{}$ | `\\|` |\n" },
    { "+---+---+\n| a | b |\n+===+===+\n| 箱 | $x$ |\n| d | |\n+---+---+", "markdown",
        "| a | b |\n|---|---|\n| 箱 d | $x$ |" },
    { "+---+---+\n| a | b |\n+---+---+\n| 1 | 2 |\n| 3 | 4 |\n+---+---+", "markdown", "| 1 | 2 |\n| 3 | 4 |" },
    { "![a](art/a.png)", "markdown", "![a](a.png)" },
    { "![a](art/a.png)", "html", '<img src="data:image/png;base64,iVBORw0KGgo' },
    { "![a](art/a.png){width=10%} b", "markdown", '<img src="a.png" alt="a" width="62" height="62" /> b' },
    { "![](big one.png) ![](big%20one.png)", "markdown", "![](big-one.png) ![](big-one.png)" },
    { "In {{name}}, `{{name}}`.", "html", "<p>In &lt;b&gt;*$x$* \\y, <code>&lt;b&gt;*$x$* \\y</code>.",
        title = "<b>*$x$* \\y" },
    { "a", "page", "<title>&lt;b&gt;</title>", title = "<b>" },
    { "שלום $a$ `-1`", "html", '<p dir="rtl">שלום <bdi dir="ltr"><math ' },
    { "שלום `a`", "markdown", "\u{2067}שלום \u{2066}`a`\u{2069}\u{2069}" },
    { "\239\187\191a\r\n\r\n## Input\r\n\r\nb\r## Output\r\n", "markdown", "a\n\n## Input\n\nb\n\n## Output",
        is_bare = true },
    { "# Box\nStory.\n# Input Format\nIn.\n## More\n# OUTPUT:\nOut.", "markdown", "In.\n\n### More\n", part = "2",
        is_bare = true, style = { in_parts = true }, without = "Input" },
    { "", "html", '<td align="left"><pre><code>? 5\n</code></pre></td>', examples = { { dialogue = "<9\n>? 5\n" } } },
}

suites.formulas = {
    { "$a \\lt b≤2×\\R$", "markdown", "$a < b\\le2\\times\\mathbb{R}$" },
    { "${\\rm a} n 行 x^\\sqrt2$", "markdown", "${\\mathrm{a}} n \\text{行} x^{\\sqrt2}$" },
    { "$\\text{if $x$ {\\bf b}}$", "markdown", "$\\text{if \\(x\\) {\\textbf{b}}}$" },
    { "$\\red a\\kern3pt\\verb|#|\\tag{1}\\label{b}$", "markdown",
        "$\\textcolor{red}{a}\\hspace{3pt}\\texttt{\\#}\\qquad\\text{(1)}{}$" },
    { "$a \\\\ b$ $\\begin{align*}a&=b\\end{align*}$", "markdown",
        "$\\begin{gathered}a \\\\ b\\end{gathered}$ $\\begin{aligned}a&=b\\end{aligned}$" },
    { "$50%$ $a~$", "markdown", "$50\\%$ $a\\ {}$" },
    { "$a^\\red b$", "markdown", "$a^{\\textcolor{red}{b}}$" },
    { "$\\frac12$", "html", '<math alttext="\\frac12"><mfrac><mn>1</mn><mn>2</mn></mfrac></math>' },
    { "${1 \\over 2}$", "html", "<mfrac><mn>1</mn><mn>2</mn></mfrac>" },
    { "$\\texttt{YES\\^{}<}$", "html", '<mtext><span style="font-family:monospace">YES^&lt;</span></mtext>' },
    { "$a{\\color{blue}b}$", "html", '<mrow mathcolor="blue"><mi>b</mi>' },
    { "$1\\tag{2}$", "html", "<mtext>(2)</mtext>" },
}

suites.judges = {
    { "$r \\le {{rows}}$ $$a~b$$ ~ \\[1\\] “a” −1", "dmoj", '~r \\le 20~ ~a\\ b~ \\~ &#91;1&#93; "a" -1' },
    { "![a](art/a.png)", "hydro", "![a](file://a.png)" },
    { "", "hydro", "```input1\n1 2\n```\n\n```output1\n3\n```" },
    { '"a" < b[1] ≤ `c>d`\n\n- [e]', "polygon", '"a" < b[1] ≤ \\texttt{c>d}\n\n\\begin{itemize}\n\\item {[}e]' },
    { "`#` 5% $a_i$ 1 ≤ r", "icpc", "\\texttt{\\#} 5\\% $a_i$ 1 \\(\\le\\) r\n\n\\section*{Input}" },
    { "$\\orange a$", "icpc", "\\definecolor{orange}{rgb}{1,0.65,0}\n" },
    { "![a](art/a.png){width=50%}", "icpc", "\\includegraphics[width=0.450\\textwidth]{a.png}" },
    { "a|b\n:-:|-:\n1|2", "icpc", "{|c|r|}\n\\hline\n\\textbf{a} & \\textbf{b} \\\\ \\hline\n1 & 2 \\\\" },
    { "3. a\n4. b", "icpc", "\\begin{enumerate}\n\\item[3.] a" },
    { "    \\end{verbatim}", "icpc", "\\mbox{\\textbackslash{}end\\{verbatim\\}}" },
    { "a", "icpc", "%% plainproblemname: Bob’s [B]\n\\problemname{\\relax Bob’s {[}B{]}}\n", title = "Bob’s [B]" },
    { SECTIONS .. "## Note\n箱", "icpc", "\\remainingsamples\\fi\n\n\\section*{Note}", is_bare = true, style = {} },
    { "é ≤ α <!-- ש -->\n箱", "icpc", "statement.md:2:1: pdfLaTeX cannot set U+7BB1", part = "pdflatex" },
    { "a ש", "icpc", ":1:3: the judges' LaTeX cannot set U+05E9, nor any right-to", part = "lualatex" },
    tex { "\\problemname{A $x$}\\odd % kept\n", "icpc", "\\problemname{A $x$}\\odd % kept\n" },
    tex { "\\colorbox{black}{\\color{white}a b} \\colorbox{white}{c} \\textcolor{red!20}{d}", "markdown",
        '<span style="background-color:black"><span style="color:white">a b</span></span> c ' ..
            '<span style="color:#ffcccc">d</span>' },
    hydro { '<span style="color:rgb(255, 255, 255);background-color:black">a b</span>', "icpc",
        "\\colorbox{black}{\\textcolor[rgb]{1.00,1.00,1.00}{a}} \\colorbox{black}" },
    tex { "\\begin{enumerate}[label=\\Alph*.,start=2]\\item a\\end{enumerate}", "markdown", "<strong>B.</strong> a" },
    tex { "\\begin{enumerate}\\item a\\begin{enumerate}\\item b\\end{enumerate}\\end{enumerate}", "markdown",
        "<strong>(a)</strong> b" },
    hydro { '<ol type="I" start="4"><li>a</li></ol>', "icpc", "\\item[IV.] a" },
    tex { "\\begin{align}a\\nonumber\\\\b\\\\\\begin{cases}c\\\\d\\end{cases}\\label{e}\\end{align}\\eqref{e}",
        "markdown", "d\\end{cases}{}\\qquad\\text{(2)}\\end{aligned}$$\n\n\\(2\\)" },
    tex { "\\makebox[2cm][l]{a} \\framebox[1cm]{b}", "markdown", "\na b\n" },
    tex { "\\begin{tabular}{ll}a&\\begin{tabular}{c}b\\\\c\\end{tabular}\\\\\\cmidrule(lr){1-2}\\end{tabular}",
        "markdown", "| a | b<br>c |" },
    hydro { '10<span style="vertical-align: super">9</span> <span style="display:none">b</span>c', "html",
        "10<sup>9</sup> c" },
    tex { "a\\nextsample \\constant{rows}", "icpc", "\\providecommand{\\nextsample}{}\na\\nextsample 20" },
    tex { "\\problemname{A $x$}\\newcommand{\\n}{10^5}\nUp to $\\n$ % no\n\\begin{Input}a\\end{Input}", "markdown",
        "# A $x$\n\nTime limit: 1.5 seconds. Memory limit: 64 MiB.\n\n" ..
        "Up to $10^5$\n\n## Input\n\na\n\n## Sample input 1" },
    tex { "\\illustration{0.5}{art/a}{By me}Text", "html",
        'width="310" height="310" /></p>\n<p>By me</p>\n</div>\n<p>Text' },
    tex { "\\begin{figure}[h]\\centering\\caption{Cap}\\label{f}\\end{figure}See~\\ref{f}.", "markdown",
        "Figure 1: Cap\n\nSee\u{A0}1." },
    tex { "\\input{more} \\t{YES} <<a>> \\iffalse no\\else yes\\fi", "markdown", "More. `YES` «a» yes" },
    tex { "\\begin{enumerate}\\item[(x)] a\\end{enumerate}{\\color{red}b}\\footnote{c}", "markdown",
        '- <strong>(x)</strong> a\n\n<span style="color:red">b</span><sup>\\[1\\]</sup>\n\n<sup>\\[1\\]</sup> c' },
    tex { "\\begin{tabular}{ll}\\multicolumn{2}{c}{a}\\\\b&c\\end{tabular}", "html", 'colspan="2">a</td>' },
    tex { "\\texttt{a--b 'c' <<\\#$x_1$} \\mbox{d} $\\texttt{e}\\text{f}$", "markdown",
        "`a--b 'c' <<#`$x_1$ d $\\texttt{e}\\text{f}$" },
    tex { "\\begin{tabular}{ll}\\makecell{a\\\\b}&c\\end{tabular}", "markdown", "| a<br>b | c |" },
    tex { "\\begin{equation}a\\label{e}\\end{equation}\\eqref{e}", "markdown", "\\text{(1)}$$\n\n\\(1\\)" },
    tex { "\\definecolor{own}{RGB}{255,0,0}\\textcolor{own}{a}\\vskip 1em {\\tt b--c}", "markdown",
        '<span style="color:#ff0000">a</span> `b--c`' },
    tex { "a\\nextsample\\section*{Notes}b", "markdown", "3\n```\n\n## Notes" },
    tex { "\\begin{problem}{Sum}{a}{b}{c}{d}Add \\bf{x}.\\InputFile In\\Examples\\begin{example}\\exmp{7\n}{8\n}" ..
        "\\end{example}\\Note N\\end{problem}", "markdown",
            "**x**.\n\n## Input\n\nIn\n\n## Sample input 1\n\n```text\n7\n" ..
        "```\n\n## Sample output 1\n\n```text\n8\n```\n\n## Notes\n\nN", format = "polygon" },
    tex { "\\begin{example}\\exmp{5\n\n<\n}{\n\n? 3\n}\\end{example}", "markdown",
        "| `5` |  |\n|  | `? 3` |\n| `<` |  |",
        format = "polygon", is_interactive = true },
    tex { "a\\InputFile \\odd{In}\\OutputFile Out", "polygon", " \\odd{In}", format = "polygon", part = "2",
        style = { in_parts = true } },
    hydro { "<h2>Description</h2><p>10<sup>9</sup> <center><img src=\"file://a.png\"></center></p>", "icpc",
        "10\\textsuperscript{9}\n\n\\begin{center}\n\\includegraphics" },
    hydro { '<pre><code class="language-input1">7</code></pre>\n\n<pre><code class="language-output1">8</code></pre>',
        "dmoj", "## Sample input 1\n\n```text\n7\n```", without = "1 2" },
    hydro { "```input1\n7\n```\n```output1\n8\n```", "icpc", "\\begin{verbatim}\n7\n", style = {} },
    hydro { "<pre>x<sup>2</sup><br>y</pre>", "markdown", "```text\nx^2\ny\n```" },
    { '<p><math alttext="a&lt;1"><mi>a</mi></math> <math><msup><mi>b</mi><mn>2</mn></msup></math>' ..
        '<span class="katex-html"><span>b</span>2</span>.</p>', "markdown", "$a<1$ $b^{2}$.", form = "html",
        format = "fps" },
    tex { "\\usepackage[a]{b}\\createsection{\\Grader}{Own}\\Grader a\\Examples\\begin{example}" ..
        "\\exmpfile{more.tex}{more.tex}\\end{example}", "markdown",
            "## Own\n\na\n\n## Sample input 1\n\n```text\nMore.",
        format = "cms" },
    hydro { "<odd> ~a~ \\le", "hydro", "<odd> ~a~ \\le" },
    { "<h2>Input</h2><p>[math]a &lt; b[/math]</p>", "markdown", "## Input\n\n$a < b$", form = "html", format = "fps" },
}

local failures = 0
for _, case in ipairs(suites[os.getenv("SUITE")]) do
    local result = result_of(case)
    if not result:find(case[3], 1, true) or (case.without and result:find(case.without, 1, true)) then
        failures = failures + 1
        print(("source: %s\nexpected: %s\nin: %s\n"):format(case[1], case[3], result:sub(1, 700)))
    end
end
os.exit(failures == 0 and 0 or 1)
