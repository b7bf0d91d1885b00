-- Reads HTML, whole or as it stands in Markdown. pandoc drops a tag that it does not know, at times
-- with what is in it. So each tag is first checked against those that can be shown, and afterwards
-- every word is sought in the tree.

local marks = require "read.marks"
local mathml = require "mathml"
local words = require "read.words"

local M = {}

local function set_of(text)
    local set = {}
    for name in text:gmatch("%S+") do set[name] = true end
    return set
end

local shown = set_of [[
    a abbr article b big blockquote body br caption center cite code col colgroup dd del details dfn
    div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr html i img ins kbd li main
    mark nobr ol p pre q s samp section small span strike strong sub summary sup table tbody td tfoot
    th thead tr tt u ul var wbr o:p
]]

local refused = set_of [[
    applet area audio button canvas embed form frame iframe input link map math object script select
    source style svg textarea video
]]

local renamed = {
    center = 'div class="center"', details = "div", summary = "p", figure = 'div class="center"',
    figcaption = "p", font = "span", big = "span", small = "span", nobr = "span", ["o:p"] = "span",
    var = "i", cite = "i", dfn = "i", mark = "u", kbd = "code", samp = "code", abbr = "span",
    header = "div", footer = "div", main = "div", article = "div", section = "div", html = "div",
    body = "div", tt = 'span class="code"',
}

-- In "a<b and c>d" there is no tag.
local function has_real_attributes(rest)
    return not rest:gsub('[%w:_-]+%s*=%s*"[^"]*"', ""):gsub("[%w:_-]+%s*=%s*'[^']*'", "")
        :gsub("[%w:_-]+%s*=%s*%S+", ""):gsub("nowrap", ""):gsub("open", ""):find("[^%s/]")
end

local function check_tags(html, source)
    return (html:gsub("<(/?)([%a][%w:]*)([^<>]*)>", function(slash, written, rest)
        local name, tag = written:lower(), "<" .. slash .. written .. rest .. ">"
        if refused[name] then source:fail(tag, "HTML's <%s> cannot be shown in a statement", name) end
        if rest:find("text%-decoration[^;]*overline") then
            source:fail(tag, "a line over text would be lost; write it as a formula, with \\overline")
        end
        if not shown[name] or not has_real_attributes(rest) then return mathml.escape(tag) end
        local color = name == "font" and rest:lower():match("color%s*=%s*[\"']?(#?%w+)")
        if color then rest = ' style="color:' .. color .. '"' end
        local own = renamed[name] or name
        return "<" .. slash .. (slash == "" and own .. rest or own:match("%w+")) .. ">"
    end):gsub("<([^/!%a])", "&lt;%1"):gsub("<(/?%a[^<>]*)%f[<\0]", "&lt;%1"))
end

local LINE_END = "\u{FDD4}"

-- pandoc keeps only the letters of a <pre>, which would turn 10<sup>9</sup> into 109.
local function flatten_code(attributes, inner)
    local class = (attributes .. inner):match("^[^<]*<?[^<>]-class=[\"']language%-([%w+#-]+)")
    local pictures = ""
    local code = inner:gsub("^\n", ""):gsub("<img[^>]*>", function(tag) pictures = pictures .. tag return "" end)
        :gsub("<br[^>]*>\n?", "\n"):gsub("\n?</p>\n?<p[^>]*>", "\n"):gsub("<sup[^>]*>", "^")
        :gsub("<sub[^>]*>", "_"):gsub("<[^<>]*>", "")
    -- Each line end is a mark, since versions of pandoc differ in which they trim.
    return ('<pre class="%s"><code>%s</code></pre>%s'):format(class or "",
        code:gsub("\n$", ""):gsub("\n", LINE_END), pictures)
end

-- Replaces each element that `opening` finds, with all that is nested in it.
local function map_elements(html, opening, name, change)
    local pieces, at = {}, 1
    while html:find(opening, at) do
        local start, depth = html:find(opening, at), 0
        local past = start
        repeat
            local slash, after = html:match("<(/?)" .. name .. "%f[%W][^<>]*>()", past)
            depth, past = after and depth + (slash == "" and 1 or -1) or 0, after or #html + 1
        until depth == 0
        pieces[#pieces + 1] = html:sub(at, start - 1) .. change(html:sub(start, past - 1))
        at = past
    end
    return table.concat(pieces) .. html:sub(at)
end

-- A browser shows none of it, so it may be what contestants are not to see.
local function without_hidden(html)
    for _, name in ipairs { "div", "p", "span" } do
        html = map_elements(html, "<" .. name .. "%s[^<>]-display:%s*none", name, function() return "" end)
    end
    return html
end

-- pandoc gives the cells of a table that it cannot read as paragraphs.
local function check_tables(html, blocks, source)
    local _, count = html:gsub("<table%f[%W]", "")
    blocks:walk { Table = function() count = count - 1 end }
    if count > 0 and html:find("<t[dh]%f[%W]") then
        source:fail("<table", "a table here cannot be read; it may hold a caption, and then rows of cells")
    end
end

-- The blocks of HTML in which the formulas are marked.
function M.parse(html, source)
    local clean = html:gsub("<!%-%-.-%-%->", ""):gsub("<![Dd][Oo][^<>]*>", ""):gsub("<head>.-</head>", "")
    if clean:find("<!%-%-") then source:fail(clean:match("<!%-%-.*"), "this comment is never closed") end
    clean = check_tags(without_hidden(clean), source):gsub("<pre([^<>]*)>(.-)</pre>", flatten_code)
    local is_read, document = pcall(pandoc.read, clean, "html-auto_identifiers")
    if not is_read then source:fail("<", "this HTML cannot be read: %s", tostring(document)) end
    check_tables(clean, document.blocks, source)
    words.check(clean:gsub(LINE_END, " "):gsub("<[^<>]*>", " "):gsub("&#?%w+;?", " "):gmatch("[%w\128-\255]+"),
        document.blocks, source)
    return document.blocks:walk { CodeBlock = function(code)
        code.text = code.text:gsub(LINE_END, "\n")
        return code
    end }
end

-- A formula that an editor has turned into MathML goes back to TeX. KaTeX also leaves a copy in spans.
local function without_mathml(html, source)
    html = map_elements(html, '<span class="katex%-html"', "span", function() return "" end)
    return map_elements(html, "<math[ >]", "math", function(element)
        local tex = element:match('^<math[^>]- alttext="([^"]*)"') or
            element:match('<annotation encoding="application/x%-tex">(.-)</annotation>')
        if not tex then
            pandoc.read(element, "html").blocks:walk { Math = function(node) tex = mathml.escape(node.text) end }
        end
        if not tex then source:fail(element, "this MathML cannot be converted") end
        tex = tex:gsub("&quot;", '"')
        return element:find('^<math[^>]- display="block"') and "<br>$$" .. tex .. "$$<br>" or
            "[math]" .. tex .. "[/math]"
    end)
end

function M.read(written, source)
    local text = without_mathml(written, source)
    local scan = marks.new_scan(text, false, function() end)
    return marks.restore(M.parse(marks.mark_html(text, scan), source), scan, source)
end

return M
