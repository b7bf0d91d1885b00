-- Reduces what a reader made to the few kinds of node that every writer knows. No attribute of the
-- source survives but a picture's size and colors, so a statement cannot put a script in a page.
--
-- A Div is "center", "aside" (a picture beside the text) or "place" (for samples or subtasks), and a
-- Span has a `color` or a `background`.

local letters = require "letters"
local marks = require "read.marks"

local M = {}

-- Editors put these on any text that is pasted into them.
local no_backgrounds = { white = true, ["#fff"] = true, ["#ffffff"] = true, transparent = true, none = true,
    initial = true, inherit = true, unset = true }

-- Editors write these in place of tags, and without them 10 to the 9th would read as 109.
local styled_forms = {
    { "vertical%-align:%s*super", pandoc.Superscript }, { "vertical%-align:%s*sub", pandoc.Subscript },
    { "font%-weight:%s*bold", pandoc.Strong }, { "font%-weight:%s*[6-9]00", pandoc.Strong },
    { "font%-style:%s*italic", pandoc.Emph }, { "text%-decoration[^;]*line%-through", pandoc.Strikeout },
    { "text%-decoration[^;]*underline", pandoc.Underline },
}

function M.style_of(span)
    return span.attributes.color and "color:" .. span.attributes.color or
        "background-color:" .. span.attributes.background
end

local function tidy_span(span)
    local style = ";" .. (span.attributes.style or ""):lower():gsub("background%-color", "background")
        :gsub("rgb%(%s*(%d+)[%s,]+(%d+)[%s,]+(%d+)%s*%)", function(red, green, blue)
            return ("#%02x%02x%02x"):format(red % 256, green % 256, blue % 256)
        end)
    local function value_of(property) return style:match(";%s*" .. property .. ":%s*(#?%w+)%f[^%w(]") end
    local color, background = value_of("color"), value_of("background")
    local is_plain = true
    for _, node in ipairs(span.content) do is_plain = is_plain and (node.t == "Str" or node.t == "Space") end
    if span.classes:includes("code") and is_plain then return pandoc.Code(pandoc.utils.stringify(span)) end
    if color == "label" then return pandoc.Strong(span.content) end
    if span.classes:includes("underline") then return pandoc.Underline(span.content) end
    if #span.content == 0 then return {} end
    local inlines = span.content
    for _, form in ipairs(styled_forms) do
        if style:find(form[1]) then inlines = { form[2](inlines) } end
    end
    if color then inlines = { pandoc.Span(inlines, { color = color }) } end
    if background and not no_backgrounds[background] then return pandoc.Span(inlines, { background = background }) end
    return inlines
end

local function tidy_div(div)
    local first = div.content[1]
    if first and first.t == "Div" and first.attributes.what == "aside" then
        return pandoc.Div(table.move(div.content, 2, #div.content, 1, {}), { class = "aside" })
    end
    for _, class in ipairs { "center", "place" } do
        if div.classes:includes(class) then
            return #div.content == 0 and class ~= "place" and {} or
                pandoc.Div(div.content, { class = class, what = class == "place" and div.attributes.what or nil })
        end
    end
    return div.content
end

local function tidy_link(link, source, is_draft)
    local target = link.target
    if target:lower():find("^https?://%C+$") or target:find("^ftp://%C+$") or target:find("^mailto:%C+$") then
        return pandoc.Link(#link.content > 0 and link.content or target, target, link.title)
    end
    if is_draft then
        source:fail("](" .. target, "a link to '%s' would lead nowhere on a judge; give an address that " ..
            "begins with https://, or write \\[ if this is no link", target:sub(1, 60))
    end
    if target == "" or target:find("^#") then return link.content end
    return link.content .. { pandoc.Space(), pandoc.Str("(" .. target:gsub("^file://", "") .. ")") }
end

local function wide_edge(node, is_last)
    local text = node and node.t ~= "Math" and node.t ~= "Code" and pandoc.utils.stringify(node) or ""
    local code = text ~= "" and utf8.codepoint(text, is_last and utf8.offset(text, -1) or 1)
    return code and letters.is_wide(code) and (code < 0xAC00 or code > 0xD7A3)
end

-- Chinese has no spaces, so where the source wraps a line between its characters nothing is set.
local function join_lines(nodes)
    local inlines = pandoc.List()
    for i, node in ipairs(nodes) do
        if node.t ~= "SoftBreak" then
            inlines:insert(node)
        elseif not (wide_edge(nodes[i - 1], true) and wide_edge(nodes[i + 1], false)) then
            inlines:insert(pandoc.Space())
        end
    end
    return inlines
end

local function is_blank(node)
    return node.t == "Space" or node.t == "LineBreak" or (node.t == "Str" and node.text:gsub("\u{A0}", "") == "")
end

-- A displayed formula and a place each become a block of their own.
local function split_paragraph(paragraph)
    local blocks, run = pandoc.List(), pandoc.List()
    local function flush()
        while #run > 0 and is_blank(run[#run]) do run:remove() end
        while #run > 0 and is_blank(run[1]) and run[1].t ~= "Str" do run:remove(1) end
        if #run > 0 then blocks:insert(pandoc[paragraph.t](run)) end
        run = pandoc.List()
    end
    for _, node in ipairs(paragraph.content) do
        local what = node.t == "Str" and node.text:match("^" .. marks.PLACE .. "(%w+)" .. marks.PLACE .. "$")
        if what or (node.t == "Math" and node.mathtype == "DisplayMath") then
            flush()
            blocks:insert(what and M.place(what) or pandoc.Para { node })
        else
            run:insert(node)
        end
    end
    flush()
    return blocks
end

function M.place(what) return pandoc.Div({}, { class = "place", what = what }) end

local function tidy_item(blocks)
    local first = blocks[1] and blocks[1].t:find("^P") and blocks[1].content
    local start = first and pandoc.utils.stringify(pandoc.Span { first[1], first[2] or "", first[3] or "" })
    local is_done = start and start:find("^%[[xX]%] ")
    if is_done or (start and start:find("^%[ %]") and first[4] and first[4].t == "Space") then
        for _ = 1, is_done and 1 or 3 do first:remove(1) end
        first:insert(1, pandoc.Math("InlineMath", is_done and "\\boxtimes" or "\\square"))
        blocks[1] = pandoc[blocks[1].t](first)
    end
    return blocks
end

local function roman(number)
    local digits = ""
    for value, signs in ("1000m 900cm 500d 400cd 100c 90xc 50l 40xl 10x 9ix 5v 4iv 1i"):gmatch("(%d+)(%a+)") do
        digits, number = digits .. signs:rep(number // tonumber(value)), number % tonumber(value)
    end
    return digits
end

function M.has_letters(list) return list.style:find("Alpha") or list.style:find("Roman") end

-- What stands before an item of a numbered list, such as "2." or "(b)".
function M.item_label(list, index)
    local number = list.start + index - 1
    if not M.has_letters(list) then return number .. "." end
    local label = list.style:find("Roman") and roman(number) or string.char(97 + (number - 1) % 26)
    return (({ TwoParens = "(%s)", OneParen = "%s)" })[list.delimiter] or "%s.")
        :format(list.style:find("Upper") and label:upper() or label)
end

-- A footnote follows the block that refers to it.
local function lower_notes(blocks)
    local lowered, count = pandoc.List(), 0
    for _, block in ipairs(blocks) do
        local notes = pandoc.List()
        lowered:insert(block:walk { Note = function(note)
            count = count + 1
            local mark = pandoc.Superscript("[" .. count .. "]")
            notes:insert(pandoc.Para(pandoc.List { mark, pandoc.Space() } ..
                pandoc.utils.blocks_to_inlines(note.content, { pandoc.Space() })))
            return mark
        end })
        lowered:extend(notes)
    end
    return pandoc.Blocks(lowered)
end

local quotes = { SingleQuote = { "‘", "’" }, DoubleQuote = { "“", "”" } }

local function content(node) return node.content end

-- Each row is a list of cells, one for each column. A cell has its `blocks`, and the number of `rows`
-- and `columns` that it spans. Where it covers another position, it stands there with `is_below` or
-- `is_beside`.
function M.grid(node)
    local rows = pandoc.List(node.head.rows)
    local head_rows = #rows
    for _, body in ipairs(node.bodies) do rows = rows .. body.head .. body.body end
    rows = rows .. node.foot.rows
    local grid = { head_rows = head_rows, sides = {} }
    for i, column in ipairs(node.colspecs) do
        grid.sides[i] = ({ AlignLeft = "left", AlignRight = "right", AlignCenter = "center" })[column[1]] or false
    end
    for y = 1, #rows do grid[y] = {} end
    for y, row in ipairs(rows) do
        local x = 1
        for _, cell in ipairs(row.cells) do
            while grid[y][x] do x = x + 1 end
            for below = 0, math.min(cell.row_span - 1, #rows - y) do
                for beside = 0, cell.col_span - 1 do
                    grid[y + below][x + beside] = { blocks = cell.contents, rows = cell.row_span,
                        columns = cell.col_span, is_below = below > 0, is_beside = beside > 0 }
                end
            end
        end
    end
    for _, row in ipairs(grid) do
        for x = 1, #grid.sides do row[x] = row[x] or { blocks = pandoc.Blocks {}, rows = 1, columns = 1 } end
    end
    return grid
end

-- The table with other blocks in each cell.
function M.map_cells(node, change)
    local function mapped(rows)
        for _, row in ipairs(rows) do
            for _, cell in ipairs(row.cells) do cell.contents = change(cell.contents) end
        end
        return rows
    end
    node.head.rows, node.foot.rows = mapped(node.head.rows), mapped(node.foot.rows)
    for _, body in ipairs(node.bodies) do body.head, body.body = mapped(body.head), mapped(body.body) end
    return node
end

-- For a markup whose cells hold one paragraph.
function M.one_line(blocks)
    local flat = pandoc.Blocks(blocks):walk { CodeBlock = function(code)
        local lines = pandoc.List()
        for line in (code.text .. "\n"):gmatch("(.-)\n") do
            lines:extend { pandoc.LineBreak(), line ~= "" and pandoc.Code(line) or nil }
        end
        lines:remove(1)
        return pandoc.Plain(lines)
    end, BulletList = function(list)
        return list.content:map(function(item)
            return pandoc.Plain(pandoc.List { pandoc.Str("•"), pandoc.Space() } .. M.one_line(item))
        end)
    end, Math = function(formula) return pandoc.Math("InlineMath", formula.text) end }
    return pandoc.utils.blocks_to_inlines(flat, { pandoc.LineBreak() })
end

function M.blocks(blocks, source, is_draft)
    local function refuse(raw) source:fail(raw.text, "this markup cannot be converted, and would be lost") end
    return lower_notes(blocks):walk {
        Span = tidy_span, SmallCaps = content, Cite = content, RawInline = refuse, RawBlock = refuse,
        Code = function(code) return pandoc.Code(code.text) end,
        Link = function(link) return tidy_link(link, source, is_draft) end,
        Quoted = function(quoted)
            local pair = quotes[quoted.quotetype]
            return pandoc.List { pandoc.Str(pair[1]) } .. quoted.content .. { pandoc.Str(pair[2]) }
        end,
        Inlines = join_lines,
        Div = tidy_div, Para = split_paragraph, Plain = split_paragraph,
        Header = function(heading)
            return #heading.content > 0 and pandoc.Header(heading.level, heading.content) or {}
        end,
        CodeBlock = function(code)
            local language = (code.classes[1] or ""):gsub("^language%-", ""):match("^[%w+#-]+")
            return pandoc.CodeBlock(code.text, pandoc.Attr("", { language }))
        end,
        BulletList = function(list) return pandoc.BulletList(list.content:map(tidy_item)) end,
        LineBlock = function(lines) return lines.content:map(pandoc.Para) end,
        DefinitionList = function(list)
            return pandoc.BulletList(list.content:map(function(item)
                local item_blocks = pandoc.List { pandoc.Para { pandoc.Strong(item[1]) } }
                for _, definition in ipairs(item[2]) do item_blocks:extend(definition) end
                return item_blocks
            end))
        end,
        Figure = function(figure) return pandoc.Div(figure.content .. figure.caption.long, { class = "center" }) end,
        Table = function(node)
            local caption = node.caption.long
            node.caption = { long = {} }
            return #caption > 0 and { node, pandoc.Div(caption, { class = "center" }) } or node
        end,
    }
end

return M
