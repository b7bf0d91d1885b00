-- Writes HTML that needs no other file: pictures are inside it, and formulas are MathML.

local compose = require "compose"
local letters = require "letters"
local mathml = require "mathml"
local pictures = require "pictures"
local tidy = require "tidy"
local tools = require "tools"

local M = {}

local escape = mathml.escape

local function raw(html) return pandoc.RawInline("html", html) end

local function html_of(blocks) return pandoc.write(pandoc.Pandoc(blocks), "html", { wrap_text = "none" }) end

local function inlines_html(inlines) return html_of { pandoc.Plain(inlines) } end

function M.picture_tag(picture, address)
    local attributes = picture.attributes
    return ('<img src="%s" alt="%s"%s width="%s" height="%s" />'):format(escape(address),
        escape(pandoc.utils.stringify(picture.caption)),
        picture.title ~= "" and ' title="' .. escape(picture.title) .. '"' or "", attributes.width, attributes.height)
end

-- The border is for a judge's page that has no style for tables.
local function table_html(node, direction)
    local grid = tidy.grid(node)
    local lines = { '<table border="1"' .. direction .. ">" }
    for y, row in ipairs(grid) do
        local tag, cells = y <= grid.head_rows and "th" or "td", {}
        for x, cell in ipairs(row) do
            if not cell.is_below and not cell.is_beside then
                cells[#cells + 1] = ("<%s%s%s%s>%s</%s>"):format(tag,
                    grid.sides[x] and ' align="' .. grid.sides[x] .. '"' or "",
                    cell.rows > 1 and ' rowspan="' .. cell.rows .. '"' or "",
                    cell.columns > 1 and ' colspan="' .. cell.columns .. '"' or "", html_of(cell.blocks), tag)
            end
        end
        lines[#lines + 1] = "<tr>" .. table.concat(cells) .. "</tr>"
    end
    return pandoc.RawBlock("html", table.concat(lines, "\n") .. "\n</table>")
end

local styles = { center = "text-align:center",
    aside = "float:right;max-width:50%;margin:0 0 0.5em 1em;font-size:smaller;text-align:center" }

function M.write(blocks, statement)
    local has_both = statement.letters.R > 0
    -- Code and formulas run from left to right in any text.
    local left_to_right = has_both and ' dir="ltr"' or ""
    -- A fragment lies in a page of unknown direction, so each block states its own.
    local function direction(node)
        return letters.is_right_to_left(node, statement.letters) and ' dir="rtl"' or left_to_right
    end
    local function directed(node)
        if has_both then return pandoc.Div({ node }, { dir = direction(node):match("%a%a%a%f[\"]") }) end
    end
    local html = html_of(blocks:walk {
        Math = function(formula)
            local markup = statement.mathml[formula.mathtype .. formula.text]
            return raw(has_both and '<bdi dir="ltr">' .. markup .. "</bdi>" or markup)
        end,
        Image = function(picture) return raw(M.picture_tag(picture, "\0" .. picture.src .. "\0")) end,
        Code = function(code)
            -- A browser would make one space of several.
            return raw(("<code%s%s>%s</code>"):format(left_to_right,
                code.text:find("  ") and ' style="white-space:pre-wrap"' or "", escape(code.text)))
        end,
        Span = function(span) return pandoc.Span(span.content, { style = tidy.style_of(span) }) end,
        CodeBlock = function(code)
            return pandoc.RawBlock("html", ("<pre%s><code>%s\n</code></pre>"):format(left_to_right, escape(code.text)))
        end,
        Para = function(paragraph)
            if has_both then
                return pandoc.RawBlock("html",
                    ("<p%s>%s</p>"):format(direction(paragraph), inlines_html(paragraph.content)))
            end
        end,
        Header = directed, BulletList = directed, OrderedList = directed,
        Table = function(node) return table_html(node, direction(node)) end,
        Div = function(div)
            if div.attributes.dir then return nil end
            return styles[div.classes[1]] and pandoc.Div(div.content, { style = styles[div.classes[1]] }) or {}
        end,
    })
    -- The pictures go in last, to spare pandoc their megabytes.
    return html == "" and "" or html:gsub("\0(.-)\0", pictures.data_url) .. "\n"
end

M.fragment = {
    takes = { png = true, jpg = true, gif = true, svg = true }, shows_mathml = true, holds_pictures = true,
    sample = compose.sample_blocks, write = M.write,
}

M.page = setmetatable({}, { __index = M.fragment })

function M.page.write(blocks, statement)
    local counts = statement.letters
    return ('<!DOCTYPE html>\n<html lang="%s"%s>\n<head>\n<meta charset="utf-8">\n<title>%s</title>\n' ..
        '<meta name="viewport" content="width=device-width">\n<style>\n%s</style>\n</head>\n<body>\n')
        :format(escape(statement.language), counts.R > counts.L and ' dir="rtl"' or "", escape(statement.title),
            tools.asset("page.css")) .. M.write(blocks, statement) .. "</body>\n</html>\n"
end

return M
