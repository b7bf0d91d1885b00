-- Orders text for XeTeX, which shapes a right-to-left word but leaves the order of words to its
-- \beginR and \beginL. Words are marked with their direction as they are written, and each paragraph
-- is then ordered as Unicode's algorithm orders it, with formulas, code and numbers kept whole.

local latex = require "write.latex"
local letters = require "letters"

local M = {}

local RIGHT, LEFT, NEUTRAL, CLOSE = "\2", "\3", "\4", "\5"

local mirrored = { ["("] = ")", [")"] = "(", ["["] = "]", ["]"] = "[", ["{"] = "}", ["}"] = "{",
    ["<"] = ">", [">"] = "<", ["«"] = "»", ["»"] = "«" }

local function isolate(tex) return "\\beginL{}" .. tex:gsub("[\2-\5]", "") .. "\\endL{}" end

local function escape(text, form)
    local pieces, at = {}, 1
    while at <= #text do
        local number = text:match("^%d[%d.,:/]*%d%%?", at) or text:match("^%d%%?", at)
        local direction = letters.of(utf8.codepoint(text, at))
        local past = number and at + #number or utf8.offset(text, 2, at)
        while direction and past <= #text and (letters.of(utf8.codepoint(text, past)) == direction or
            (direction == "L" and text:find("^%d", past))) do
            past = utf8.offset(text, 2, past)
        end
        local run = text:sub(at, past - 1)
        pieces[#pieces + 1] = number and isolate(latex.escape(run, form)) or
            ({ R = RIGHT, L = LEFT, N = NEUTRAL })[direction or "N"] .. run .. CLOSE
        at = past
    end
    return table.concat(pieces)
end

local function order(tex, is_right_to_left, form)
    local base, other = is_right_to_left and RIGHT or LEFT, is_right_to_left and LEFT or RIGHT
    local pieces, is_open = {}, false
    for between, kind, text, past in (tex .. base .. CLOSE):gmatch("(.-)([\2-\4])(.-)\5()") do
        local spelled = latex.escape(is_open ~= is_right_to_left and kind == NEUTRAL and mirrored[text] or text, form)
        -- Signs side by side would be shaped as one left-to-right word.
        pieces[#pieces + 1] = between .. (kind == other and not is_open and
            (is_right_to_left and "\\beginL{}" or "\\beginR{}") or "") .. spelled ..
                (kind == NEUTRAL and "\\kern0pt{}" or "")
        if kind == other then
            is_open = tex:match("[\2\3]", past) == other
            if not is_open then pieces[#pieces + 1] = is_right_to_left and "\\endL{}" or "\\endR{}" end
        end
    end
    return "\\leavevmode" .. (is_right_to_left and "\\beginR{}%s\\endR{}" or "{}%s"):format(table.concat(pieces))
end

-- The bullets of LaTeX's lists stand on the left, so each item becomes a paragraph.
local function list_as_paragraphs(list, form)
    if not form.is_right_to_left(list) then return nil end
    local blocks = pandoc.List()
    for i, item in ipairs(list.content) do
        local label = pandoc.Inlines(list.t == "OrderedList" and (list.start + i - 1) .. ". " or "• ")
        local has_text = item[1] and item[1].t:find("^P")
        blocks:insert(pandoc.Para(has_text and label .. item[1].content or label))
        blocks:extend(table.move(item, has_text and 2 or 1, #item, 1, {}))
    end
    return "{\\advance\\hsize-1.5em\\linewidth\\hsize\n" .. latex.blocks(blocks, form) .. "\\par}\n"
end

-- Adds to a form of write/latex.lua. `counts` are the document's letters.
function M.extend(form, counts)
    function form.is_right_to_left(node) return letters.is_right_to_left(node, counts) end
    function form.line(nodes, inner)
        return order(latex.inlines(nodes, inner), form.is_right_to_left(pandoc.Inlines(nodes)), inner)
    end
    local function flush_right(block, inner)
        if not form.is_right_to_left(block) or (block.content[1] or {}).mathtype == "DisplayMath" then return nil end
        local tex = form.line(block.content, inner)
        return block.t == "Header" and "\\section*{\\hfill " .. tex .. "}\n" or "{\\raggedleft " .. tex .. "\\par}\n"
    end
    form.escape, form.isolate = escape, isolate
    form.Para, form.Plain, form.Header = flush_right, flush_right, flush_right
    form.BulletList, form.OrderedList = list_as_paragraphs, list_as_paragraphs
    return form
end

return M
