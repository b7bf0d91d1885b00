-- Writes Markdown as GitHub has it, with formulas between $ signs. A judge's dialect changes the
-- fields of `M.plain`.

local compose = require "compose"
local html = require "write.html"
local letters = require "letters"
local tidy = require "tidy"

local M = {}

local function raw(text) return pandoc.RawInline("markdown", text) end

local function markdown_of(blocks)
    return pandoc.write(pandoc.Pandoc(blocks), "gfm-gfm_auto_identifiers", { wrap_text = "none" })
end

-- Unicode's marks around text that keeps its own direction. The sites' filters drop the attribute dir.
local LEFT_TO_RIGHT, RIGHT_TO_LEFT, ISOLATE_END = "\u{2066}", "\u{2067}", "\u{2069}"

function M.fenced(code, language)
    local fence = "```"
    while code:find(fence, 1, true) do fence = fence .. "`" end
    return pandoc.RawBlock("markdown", ("%s%s\n%s%s%s\n"):format(fence, language, code,
        (code == "" or code:find("\n$")) and "" or "\n", fence))
end

local function between(opening, content, closing)
    return pandoc.List { raw(opening) } .. content .. { raw(closing) }
end

local function is_plain_edge(node, pattern)
    return node and (node.t ~= "Str" or node.text:find(pattern)) and node.t ~= "RawInline" and node.t ~= "Space"
end

-- Stars do not open or close between a sign and a letter, so there a tag is written.
local function styled(tag)
    return function(node)
        local first, last = node.content[1], node.content[#node.content]
        local ends = "[%w\194-\225\228-\237][\128-\191]*$"
        if is_plain_edge(first, "^[%w\194-\225\228-\237]") and is_plain_edge(last, ends) then return nil end
        return between("<" .. tag .. ">", node.content, "</" .. tag .. ">")
    end
end

local function tagged(tag)
    return function(node) return between("<" .. tag .. ">", node.content, "</" .. tag .. ">") end
end

local function inline_filter(statement, dialect)
    local function isolated(node)
        return statement.letters.R > 0 and { raw(LEFT_TO_RIGHT), node, raw(ISOLATE_END) } or node
    end
    return {
        Str = function(word)
            if not word.text:find(dialect.signs) then return nil end
            local inlines = pandoc.List()
            for plain, sign in word.text:gmatch("([^" .. dialect.signs:sub(2) .. "*)(.?)") do
                inlines:extend { pandoc.Str(plain), raw(sign ~= "" and dialect.escape(sign) or "") }
            end
            return inlines
        end,
        Math = function(formula)
            local mark = formula.mathtype == "DisplayMath" and "$$" or dialect.formula_mark
            -- TeX ignores the space after <, which keeps a site without formulas from seeing a tag.
            return isolated(raw(mark .. formula.text:gsub("<([%a/!?])", "< %1") .. mark))
        end,
        Code = isolated,
        LineBreak = function() return raw("<br>") end,
        Image = function(picture)
            local address = picture.attributes.width and dialect.picture_prefix .. picture.src or picture.src
            if picture.attributes.is_sized then return raw(html.picture_tag(picture, address)) end
            return pandoc.Image(picture.caption, address, picture.title)
        end,
        Span = function(span)
            return between(('<span style="%s">'):format(tidy.style_of(span)), span.content, "</span>")
        end,
        Emph = styled("em"), Strong = styled("strong"), Strikeout = styled("del"),
        Underline = tagged("u"), Superscript = tagged("sup"), Subscript = tagged("sub"),
        -- Two marks in a row would be one of another kind, and no formula ends before a digit.
        Inlines = function(nodes)
            for i = #nodes, 2, -1 do
                local before, after = nodes[i - 1], nodes[i]
                if before.t == "RawInline" and before.text:find("[^\\][$~]$") and after.text and
                    after.text:find("^[%d$~]") then
                    nodes:insert(i, raw("&#8288;"))
                end
            end
            return nodes
        end,
    }
end

local rules = { left = ":---", right = "---:", center = ":---:" }

-- Markdown has no cell that spans others, so such a cell is repeated.
local function table_markdown(node)
    local grid, lines = tidy.grid(node), {}
    for _, row in ipairs(grid) do
        local cells = {}
        for x, cell in ipairs(row) do
            cells[x] = markdown_of(cell.blocks):gsub("\n+$", ""):gsub("\n", " "):gsub("(\\*)|", function(slashes)
                if #slashes % 2 == 0 then return slashes .. "\\|" end
            end)
        end
        lines[#lines + 1] = "| " .. table.concat(cells, " | ") .. " |"
    end
    local rule = {}
    for x, side in ipairs(grid.sides) do rule[x] = rules[side] or "---" end
    if #lines == 0 then return {} end
    table.insert(lines, 2, "|" .. table.concat(rule, "|") .. "|")
    return pandoc.RawBlock("markdown", table.concat(lines, "\n") .. "\n")
end

-- Each cell becomes one line, in whose formulas no | can end it.
local function flatten_cells(node)
    local simple = { Math = function(formula)
        return pandoc.Math("InlineMath", (formula.text:gsub("\\|", "\\Vert{}"):gsub("(\\begin{array}%b{})",
            function(opening)
            return (opening:gsub("|", ""))
        end):gsub("|", "\\vert{}")))
    end }
    return tidy.map_cells(node, function(blocks) return { pandoc.Plain(tidy.one_line(blocks)):walk(simple) } end)
end

-- Markdown counts only by numbers.
local function label_items(list)
    if not tidy.has_letters(list) then return nil end
    local items = pandoc.List()
    for i, blocks in ipairs(list.content) do
        local label = pandoc.List { pandoc.Strong(tidy.item_label(list, i)), pandoc.Space() }
        local first = blocks[1] and blocks[1].t:find("^P") and blocks:remove(1)
        blocks:insert(1, first and pandoc[first.t](label .. first.content) or pandoc.Para(label))
        items:insert(blocks)
    end
    return pandoc.BulletList(items)
end

local function write(blocks, statement, dialect)
    local function directed(node)
        if not letters.is_right_to_left(node, statement.letters) then return nil end
        node.content = between(RIGHT_TO_LEFT, node.content, ISOLATE_END)
        return node
    end
    local simple = blocks:walk { OrderedList = label_items }:walk { Table = flatten_cells }
    local text = markdown_of(simple:walk(inline_filter(statement, dialect)):walk {
        Para = directed, Plain = directed, Header = directed, Table = table_markdown,
        CodeBlock = function(code) return M.fenced(code.text .. "\n", code.classes[1] or "text") end,
        HorizontalRule = function() return pandoc.RawBlock("markdown", "___\n") end,
        Div = function(div) return div.content:map(function(block)
            return block.t == "Plain" and pandoc.Para(block.content) or block
        end) end,
    }):gsub("\n*$", "\n", 1):gsub("^\n$", "")
    return dialect.finish(text)
end

M.plain = {
    takes = { png = true, jpg = true, gif = true }, keeps_addresses = true, sample = compose.sample_blocks,
    write = write, formula_mark = "$", picture_prefix = "",
    -- The signs that pandoc does not escape as this dialect needs, as a set of a pattern.
    signs = "[$~]", escape = function(sign) return "\\" .. sign end,
    finish = function(text) return text end,
}

function M.dialect(changes) return setmetatable(changes, { __index = M.plain }) end

return M
