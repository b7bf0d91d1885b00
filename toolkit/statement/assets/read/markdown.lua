-- Reads Markdown: CommonMark with tables, formulas, footnotes and HTML. Where Markdown itself would
-- hide some of the text, the statement is refused.

local html = require "read.html"
local marks = require "read.marks"
local mathml = require "mathml"
local slips = require "read.slips"

local M = {}

local FORMAT = "commonmark+pipe_tables+strikeout"

local function lines_of(text)
    local lines = {}
    for line in (text .. "\n"):gmatch("(.-)\n") do lines[#lines + 1] = line end
    return lines
end

-- Cuts the text into stretches of whole lines, which are prose and code blocks in turn.
local function split_code(text)
    if not (text:find("```") or text:find("~~~") or text:find("    ") or text:find("\t")) then
        return { text }
    end
    local is_code = {}
    pandoc.read(text, FORMAT .. "+sourcepos").blocks:walk { CodeBlock = function(block)
        local range = block.attributes["data-pos"] or ""
        local last, column = range:match("(%d+):(%d+)$")
        for line = tonumber(range:match("(%d+):%d+%-")), last - (column == "1" and 1 or 0) do
            is_code[math.tointeger(line)] = true
        end
    end }
    local stretches = { {} }
    for number, line in ipairs(lines_of(text)) do
        if (is_code[number] or false) ~= (#stretches % 2 == 0) then stretches[#stretches + 1] = {} end
        table.insert(stretches[#stretches], line .. "\n")
    end
    for i, lines in ipairs(stretches) do stretches[i] = table.concat(lines) end
    return stretches
end

-- Editors of Markdown keep their settings in it, and do not show it.
local function without_front_matter(text, source)
    for _, fence in ipairs { "%-%-%-", "%+%+%+" } do
        local matter, rest = text:match("^" .. fence .. " *(\n.-\n)[-.+][-.+][-.+] *%f[\n\0](.*)")
        if matter and matter:gsub("\n#[^\n]*", ""):find("^\n+[%w\"'-][^%s:=]* *[:=][ \n]") then
            source:warn(text, "this front matter is left out; the name and the limits come from the problem")
            return rest
        end
    end
    return text
end

local function number_footnotes(prose, scan, source)
    for label, rest in ("\n" .. prose):gmatch("\n(%[%^[^%s%[%]]+%]):()") do
        if scan.footnotes[label] then source:fail(label .. ":", "two footnotes have this label") end
        scan.footnote_count = (scan.footnote_count or 0) + 1
        scan.footnotes[label] = scan.footnote_count
        local note = prose:sub(rest - 1)
        scan.open_footnote = not note:find("\n\n+%S") and not note:find("\n%[%^") and label
    end
end

-- ---- Tables

local function cells_of(line)
    local cells = {}
    local inner = line:gsub("\\|", "\2"):gsub("^[%s>]*|?", ""):gsub("|?%s*$", "")
    for cell in (inner .. "|"):gmatch("(.-)|") do cells[#cells + 1] = cell:gsub("\2", "\\|") end
    return cells
end

-- A table drawn with +---+ as one of pipes. Rules part its rows. But if it has none below its head,
-- each line is a row, as databases print them.
local function redraw_grid(lines, scan, source)
    local rules, is_ruled = 0, false
    for _, line in ipairs(lines) do
        if line:find("^%s*%+") then rules, is_ruled = rules + 1, is_ruled or line:find("=") end
    end
    local _, corners = lines[1]:gsub("%+", "")
    local rows, is_open = {}, false
    for _, line in ipairs(lines) do
        local cells = not line:find("^%s*%+[-=:+]*%s*$") and cells_of(line)
        if cells and (#cells ~= corners - 1 or line:find("^%s*%+")) then
            source:fail(marks.as_written(line, scan),
                "cells cannot be merged here; give each row all of them, or put the table in a code block")
        end
        if cells and not is_open then rows[#rows + 1] = {} end
        for i, cell in ipairs(cells or {}) do rows[#rows][i] = (rows[#rows][i] or "") .. cell .. " " end
        is_open = cells and (is_ruled or rules > 3)
    end
    for i, row in ipairs(rows) do rows[i] = "|" .. table.concat(row, "|") .. "|" end
    table.insert(rows, 2, ("|---"):rep(corners - 1) .. "|")
    return "\n" .. table.concat(rows, "\n") .. "\n"
end

local function is_rule(line) return line and line:find("^ ? ? ?%+[-=:][-=:][-=:+]*%+%s*$") end

-- Markdown drops the cells of a row that its head has no column for.
local function check_rows(lines, first, scan, source)
    local columns = #cells_of(lines[first])
    if #cells_of(lines[first - 1] or "") ~= columns then return end
    for i = first + 1, #lines do
        if not lines[i]:find("|") then break end
        if #cells_of(lines[i]) > columns then
            source:fail(marks.as_written(lines[i], scan),
                "this row has more cells than the table's head; write \\| for the sign")
        end
    end
end

local function prepare_tables(prose, scan, source)
    if not prose:find("|") then return prose end
    local lines, kept, i = lines_of(prose), {}, 1
    while i <= #lines do
        local last = i
        while is_rule(lines[i]) and (lines[last + 1] or ""):find("^%s*[|+]") do last = last + 1 end
        if last > i + 1 and is_rule(lines[last]) and lines[i + 1]:find("^%s*|") then
            kept[#kept + 1] = redraw_grid(table.move(lines, i, last, 1, {}), scan, source)
            i = last
        else
            if lines[i]:find("^[ >:|-]*$") and lines[i]:find("|") and lines[i]:find("%-") then
                check_rows(lines, i, scan, source)
            end
            kept[#kept + 1] = lines[i]
        end
        i = i + 1
    end
    return table.concat(kept, "\n")
end

-- ---- The tree

-- Markdown takes "[Note]: important" for the address of a link, and shows nothing of it.
local function check_definitions(prose, blocks, source)
    local text, used = pandoc.utils.stringify(blocks), { ["#"] = true }
    blocks:walk { Link = function(link) used[link.target] = true end,
        Image = function(picture) used[picture.src] = true end }
    for label, address in ("\n" .. prose):gsub("<!%-%-.-%-%->", ""):gmatch("\n[ >*+-]*(%b[]:)[ \t]*<?([^%s<>]+)") do
        local is_used = text:find(label, 1, true) or prose:find(label:sub(1, -2) .. "[^:]", 1, true)
        for each in pairs(used) do is_used = is_used or each:sub(1, #address) == address end
        if not is_used and (address:find("://") or address:find("%.png$")) then
            source:warn(label, "nothing links to this address")
        elseif not is_used and not label:find("[\n\128-\255<]") then
            source:fail(label, "Markdown takes this line for a link's address, and would hide it; " ..
                "write \\[ to show it")
        end
    end
end

-- In "r*c and n*m", Markdown sees emphasis and drops both stars. They are put back.
local function keep_stars(nodes)
    local inlines = pandoc.List()
    for i, node in ipairs(nodes) do
        local before, after = nodes[i - 1], nodes[i + 1]
        local stars = ({ Emph = "*", Strong = "**" })[node.t]
        if stars and before and after and before.t == "Str" and after.t == "Str" and
            before.text:find("[%w)]$") and after.text:find("^[%w(]") and
            (stars == "*" or pandoc.utils.stringify(node):find("[ +*/,-]")) then
            inlines:extend(pandoc.List { pandoc.Str(stars) } .. node.content .. { pandoc.Str(stars) })
        else
            inlines:insert(node)
        end
    end
    return inlines
end

-- Tags may open in one node and close in another, so the whole tree goes through HTML.
local function resolve_html(blocks, source)
    local has_html = false
    local function see(raw)
        if raw.text:gsub("<!%-%-.-%-%->", ""):find("%S") then has_html = true else return {} end
    end
    blocks = blocks:walk { RawInline = see, RawBlock = see }
    if not has_html then return blocks end
    local plain = blocks:walk { CodeBlock = function(block)
        return pandoc.RawBlock("html", ('<pre class="language-%s">\n%s\n</pre>'):format(
            mathml.escape(block.classes[1] or ""), mathml.escape(block.text)))
    end, Image = function(picture)
        return pandoc.RawInline("html", ('<img src="%s" alt="%s" title="%s">'):format(
            mathml.escape(picture.src), mathml.escape(pandoc.utils.stringify(picture.caption)),
            mathml.escape(picture.title)))
    end }
    return html.parse(pandoc.write(pandoc.Pandoc(plain), "html", { wrap_text = "preserve" }), source)
end

local function special_blocks(source)
    return { CodeBlock = function(block)
        local language = block.classes[1]
        if language == "math" then return pandoc.Para { pandoc.Math("DisplayMath", block.text) } end
        if language == "mermaid" or language == "graphviz" or language == "plantuml" or language == "tikz" then
            source:fail("```" .. language, "this diagram cannot be drawn; save it as a picture, or take " ..
                "'%s' off the fence", language)
        end
    end, Header = function(heading)
        if #heading.content > 0 then return end
        source:fail(("#"):rep(heading.level) .. "\n", "Markdown takes this for an empty heading, and " ..
            "would hide it; put a line of ``` above and below a grid")
    end }
end

-- With `is_draft`, the setter can still mend it, so likely slips are refused or warned of. Otherwise
-- it is shown as its own judge shows it.
function M.read(text, source, is_draft)
    local scan = marks.new_scan(text, is_draft, function(quotation, warning)
        if is_draft then source:warn(quotation, "%s", warning) end
    end)
    local stretches, prose = split_code(without_front_matter(text, source)), {}
    for i = 1, #stretches, 2 do
        number_footnotes(stretches[i], scan, source)
        if scan.open_footnote and (stretches[i + 1] or ""):find("^[ \t][ \t]") then
            source:fail(scan.open_footnote .. ":", "a footnote is one paragraph; join the indented lines to it")
        end
        scan.open_footnote = nil
    end
    for i = 1, #stretches, 2 do
        stretches[i] = prepare_tables(marks.mark_markdown(stretches[i], scan), scan, source)
        prose[#prose + 1] = stretches[i]
    end
    local blocks = pandoc.read(table.concat(stretches), FORMAT).blocks
    check_definitions(table.concat(prose, "\n"), blocks, source)
    if is_draft then
        slips.check(blocks, scan, source)
        slips.warn(table.concat(prose, "\n"), source)
    end
    blocks = resolve_html(blocks:walk { Inlines = keep_stars }, source)
    return marks.restore(blocks, scan, source):walk(special_blocks(source))
end

return M
