-- Prepares Markdown for pandoc. CommonMark knows no formulas, and would take their * and _ for
-- emphasis. So each is replaced by a mark with its number, and put back in the tree. On the way,
-- what people write for other sites or for TeX becomes the CommonMark that they meant.

local letters = require "letters"

local M = {}

M.FORMULA = "\u{FDD0}"  -- on both sides of a formula's number
M.ESCAPED = "\u{FDD1}"  -- after a sign that was escaped, and so is no markup
M.SIZE = "\u{FDD2}"     -- on both sides of the number of a picture's size
M.PLACE = "\u{FDD3}"    -- on both sides of the name of what pushkit adds there

-- An invisible letter. pandoc takes the marks for punctuation, beside which ** does not always open or
-- close.
local FILLER = "\u{3164}"

-- As an entity, whose & and ; leave emphasis around an escape as it was.
local ESCAPED_ENTITY = "&#xFDD1;"

local LITERALS = 0xFFF00

-- Markdown that shows `text` as it is, in running text and in code alike.
function M.literal(text)
    return (text:gsub("%c", " "):gsub("%p", function(sign) return utf8.char(LITERALS + sign:byte()) end))
end

function M.unmarked(text)
    return (text:gsub(M.ESCAPED, ""):gsub(FILLER, ""):gsub("\243\191[\188\189][\128-\191]", function(sign)
        return string.char(utf8.codepoint(sign) - LITERALS)
    end))
end

local function has_tex_sign(text)
    return text:find("\\%a") or text:find("[_^=<>]") or text:find("≤") or text:find("≥")
end

local function has_word(text, length)
    return text:find(("%a"):rep(length)) or text:find("[\228-\233]") or
        text:find(("[\195-\219][\128-\191]"):rep(length))
end

local function is_prose(text)
    return text:find("%w%s+%w") or text:find("^ *and *$") or text:find("^ *or *$") or
        text:find("[\128-\255]")
end

local function starts_block(text, at)
    local start = text:match("^[ \t>]*()", at)
    for _, pattern in ipairs { "^[-+*] ", "^%d+[.)] ", "^#+ ", "^```", "^~~~", "^|" } do
        if text:find(pattern, start) then return true end
    end
end

-- A formula on lines of its own goes on over a line that would begin a list, such as "+ b".
local function ends_paragraph(text, at, is_displayed)
    if text:byte(at) ~= 10 then return at > #text end
    return text:find("^[ \t>]*\n", at + 1) or (not is_displayed and starts_block(text, at + 1))
end

-- ---- Formulas

local REACH = 8192

local function find_closer(text, start, closer, is_displayed)
    local at = start
    while at < start + REACH and not ends_paragraph(text, at, is_displayed) do
        if text:sub(at, at + #closer - 1) == closer then return at end
        -- A $ between the braces of \text belongs to a formula within the formula.
        local near = text:byte(at) == 92 and text:sub(at, at + 256)
        local words = near and (near:match("^\\text%l*%b{}") or near:match("^\\mbox%b{}"))
        if words and select(2, words:gsub("\\.", ""):gsub("%$", "")) % 2 == 0 and not words:find("\n\n") then
            at = at + #words
        else
            at = at + (text:find("^\\[^\n]", at) and 2 or 1)
        end
    end
end

-- Prices are not formulas: "$5 or $6", "$5-$6", "5 $ and 6 $". But Luogu writes "$ dp $".
local function is_between_dollars(tex, before, after)
    if tex == "" or tex:find("`") or (after:find("^%d") and not tex:find("^[%a\\]")) then return false end
    if not tex:find("^%s") and not tex:find("%s$") and not tex:find("\n") then return true end
    if tex:find("^ %a.* $") and not before:find("%d ?$") and not after:find("^ ?%d") and
        not is_prose(tex) then
        return true
    end
    if tex:find("^%d") and not has_tex_sign(tex) then return false end
    return not after:find("^%w") and tex:find("^%s*[^%s,.;:)]") and
        (has_tex_sign(tex) or not has_word(tex, 2))
end

-- DMOJ's ~n~, but no range such as 1~5, and no "~5 or ~6".
local function is_between_tildes(tex, before, after)
    return before:find("[ \t\n(%[*_|\128-\255]$") and tex:find("^[^ /]") and not tex:find(" $") and
        not tex:find("[$`\n\128-\255]") and not after:find("^[%w~]") and
        (has_tex_sign(tex) or not has_word(tex, 3))
end

-- \( and \[ are also Markdown's escapes, as in \(see above\) and a\[i\].
local function is_between_parentheses(tex, _, _, scan)
    return has_tex_sign(tex) or not has_word(tex, 3) or
        (not is_prose(tex) and (scan.uses_parentheses or tex:find("[(+%[]")))
end

local function is_between_brackets(tex, before, after)
    return (tex:find("^ .* $") and not is_prose(tex) and tex:find("[(+-]")) or
        (before:find("\n$") and (after == "" or after:find("^\n"))) or
        (has_tex_sign(tex) and not before:find("[%w%]]$"))
end

-- Codeforces has three dollars where others have one, and GitLab adds a backtick.
local formula_marks = {
    { "$$$$$$", "$$$$$$", is_displayed = true }, { "$$$", "$$$" }, { "$$", "$$", is_displayed = true },
    { "$`", "`$" }, { "$", "$", test = is_between_dollars }, { "\\(", "\\)", test = is_between_parentheses },
    { "\\[", "\\]", is_displayed = true, test = is_between_brackets }, { "[math]", "[/math]" },
    { "~", "~", test = is_between_tildes },
}

local function mark_formula(scan, tex, written, is_displayed)
    scan.formulas[#scan.formulas + 1] = { tex = M.unmarked(tex), written = written,
        is_displayed = is_displayed }
    return #written, FILLER .. M.FORMULA .. #scan.formulas .. M.FORMULA .. FILLER
end

-- Each of the steps below looks at `text` from `at`. If it applies, it gives how many bytes it takes,
-- and what stands for them unless they are copied.

local function take_formula(text, at, scan)
    local kind
    for _, each in ipairs(formula_marks) do
        if not kind and text:sub(at, at + #each[1] - 1) == each[1] then kind = each end
    end
    if not kind or (kind[1] == "~" and not scan.takes_tildes) then return end
    local start = at + #kind[1]
    local closer = text:sub(start, start) ~= "$" and find_closer(text, start, kind[2], kind.is_displayed)
    if not closer then return end
    local tex, past = text:sub(start, closer - 1), closer + #kind[2]
    local before = "\n" .. text:sub(math.max(at - 2, 1), at - 1)
    if kind.test and not kind.test(tex, before, text:sub(past, past + 1), scan) then return end
    if tex:find("\n") then
        -- In a quotation, each further line begins with as many > as the first.
        local line = text:sub(math.max(at - 400, 1), at - 1):match("[^\n]*$")
        local _, depth = line:match("^[> ]*"):gsub(">", "")
        tex = tex:gsub("\n" .. (" *>?"):rep(math.min(depth, 8)), "\n")
    end
    return mark_formula(scan, tex, text:sub(at, past - 1), kind.is_displayed)
end

-- After a right-to-left word, -1 would be shown as 1-. As a formula it keeps its order.
local function take_negative_number(text, at, scan)
    local number = at > 1 and text:match('^[ ("](%-%d[%d.,]*)', at - 1)
    if not number then return end
    local last = text:sub(math.max(at - 256, 1), at):match("([%a\194-\244][\128-\191]*)[^%a\128-\255]*$")
    if not last or letters.of(utf8.codepoint(last)) ~= "R" then return end
    number = number:gsub("[.,]+$", "")
    return mark_formula(scan, number, number, false)
end

-- ---- All else

local function take_code_span(text, at)
    local fence = text:match("^`+", at)
    local next = at + #fence
    while not ends_paragraph(text, next, false) and next < at + REACH do
        local run = text:match("^`*", next)
        if run == fence then return next + #fence - at end
        next = next + math.max(#run, 1)
    end
    return #fence
end

-- TeX quotes ``like this'' and `like this'. Markdown would take all between two such openings for
-- code, but no code ends with a space before its backtick and a letter after it.
local function take_opening_quote(text, at, scan)
    local length = #text:match("^`+", at)
    local next, is_closed = at + length, false
    if length > 2 or text:find("^[%s']", next) then return end
    while text:byte(next) ~= 96 and not ends_paragraph(text, next, false) and next < at + REACH do
        is_closed = is_closed or (next < at + 256 and text:find("^" .. ("'"):rep(length), next) and
            not text:find("^%w", next + length))
        next = next + 1
    end
    if not is_closed or (text:byte(next) == 96 and not text:find("^[ \n(]`+[^ \n`]", next - 1)) then
        return
    end
    scan.open_quote = ("'"):rep(length)
    return length, length == 1 and "‘" or "“"
end

local function take_closing_quote(text, at, scan)
    local quote = scan.open_quote
    if not quote or not text:find("^" .. quote, at) or text:find("^%w", at + #quote) then return end
    scan.open_quote = nil
    return #quote, #quote == 1 and "’" or "”"
end

local function take_escape(text, at, scan)
    local sign = text:match("^\\(%p)", at)
    if sign == "\\" then
        scan.doubt(text:sub(at, at + 40), "this \\\\ shows as one backslash; write <br> to break the " ..
            "line, or `\\` for the sign")
    elseif at > 1 and (text:find("^%a\\[\"'`][aeiou{]", at - 1) or text:find("^%d\\[,;]", at - 1)) then
        scan.doubt(text:sub(at, at + 40), "outside a formula this is no TeX, and shows as the sign " ..
            "after the \\")
    end
    if sign then return 2, "\\" .. sign .. ESCAPED_ENTITY end
end

local function take_entity(text, at)
    local entity = text:match("^&[#%w]+;", at)
    if entity then return #entity, entity .. ESCAPED_ENTITY end
end

local function is_wide_letter(code) return code and letters.is_wide(code) and letters.of(code) end

local function is_wide_sign(code)
    return code and ((code >= 0x2010 and code <= 0x2027) or (code >= 0x3001 and code <= 0x303F) or
        (code >= 0xFF01 and code <= 0xFF65))
end

-- Chinese has no space that would let ** open or close next to its punctuation.
local function take_stars(text, at)
    local stars = text:match("^%*+", at)
    local before = at > 1 and utf8.codepoint(text, utf8.offset(text, 0, at - 1))
    local after = at + #stars <= #text and utf8.codepoint(text, at + #stars)
    return #stars, (is_wide_sign(before) and is_wide_letter(after) and FILLER or "") .. stars ..
        (is_wide_sign(after) and is_wide_letter(before) and FILLER or "")
end

local function mark_size(scan, size)
    scan.sizes[#scan.sizes + 1] = size
    return M.SIZE .. #scan.sizes .. M.SIZE
end

-- An address is copied unread. A picture's name with a space gets the < > that it needs.
local function take_address(text, at, scan)
    local whole, name, width, height = text:match("^(%]%(([^%s()]+) =(%d*%%?)x(%d*)%))", at)
    if whole then
        return #whole, "](" .. name .. ")" ..
            mark_size(scan, width ~= "" and "width=" .. width or "height=" .. height)
    end
    local address = text:match("^%]%(https?://[^%s()<>]*", at) or text:match("^https?://[%w_.~/%%-]*", at) or
        text:match("^<https?://[^%s<>]*", at)
    if address then return #address end
    name = text:sub(at, at + 260):match('^%]%(([^%s<>"][^\n<>"%[%]]-%.%a%a%a%a?)%f[ )] *[")]')
    if name and name:find("^[^)]* ") then return 2 + #name, "](<" .. name .. ">" end
end

local function take_size(text, at, scan)
    local size = at > 1 and text:match("^[)%]]{([^{}\n]*=[^{}\n]*)}", at - 1)
    local line = size and text:sub(math.max(at - 1000, 1), at):match("[^\n]*$")
    if size and (line:find("!%b[]%b(){$") or line:find("!%b[]%b[]{$") or line:find("!%b[]{$")) then
        return #size + 2, mark_size(scan, size)
    end
end

-- A footnote stays where it is written, as a paragraph that begins with its number.
local function take_footnote(text, at, scan)
    local label = text:match("^%[%^[^%s%[%]]+%]", at)
    if not scan.footnotes[label or ""] then return end
    local is_note = text:find("^:", at + #label) and (at == 1 or text:byte(at - 1) == 10)
    return #label + (is_note and 1 or 0),
        ("%s<sup>&#91;%d&#93;</sup>"):format(is_note and "\n" or "", scan.footnotes[label])
end

-- Comments, code and the inside of tags are not Markdown.
local function take_html(text, at)
    if text:find("^<!%-%-", at) then return (text:find("-->", at, true) or #text) - at + 1 end
    local name = (text:match("^<(%a+)[%s>]", at) or ""):lower()
    if name == "pre" or name == "code" then
        local _, last = text:find("</" .. text:sub(at + 1, at + #name) .. ">", at, true)
        if last then return last - at + 1 end
    end
    local tag = text:match("^<%a+%s+[%w-]+=[\"'][^<>]*>", at)
    return tag and #tag
end

local function take_run(text, at) return #(text:match("^%$+", at) or text:match("^~+", at)) end

local function end_line(text, at, scan)
    if ends_paragraph(text, at, false) then scan.open_quote = nil end
end

local markdown_steps = {
    ["$"] = { take_formula, take_run }, ["~"] = { take_formula, take_run },
    ["\\"] = { take_formula, take_escape }, ["-"] = { take_negative_number },
    ["["] = { take_formula, take_footnote }, ["]"] = { take_address }, h = { take_address },
    ["<"] = { take_address, take_html }, ["`"] = { take_opening_quote, take_code_span },
    ["'"] = { take_closing_quote }, ["&"] = { take_entity }, ["*"] = { take_stars },
    ["{"] = { take_size }, ["\n"] = { end_line },
}

local html_steps = {
    ["$"] = { take_formula, take_run }, ["\\"] = { take_formula }, ["["] = { take_formula },
    ["<"] = { take_html },
}

local function run_steps(text, steps, scan)
    local pieces, at = {}, 1
    while at <= #text do
        local next = text:find("[$~\\%-%[%]h<`'&*{\n]", at) or #text + 1
        pieces[#pieces + 1] = text:sub(at, next - 1)
        local length, replacement
        for _, step in ipairs(steps[text:sub(next, next)] or {}) do
            if not length then length, replacement = step(text, next, scan) end
        end
        at = next + (length or 1)
        pieces[#pieces + 1] = replacement or text:sub(next, at - 1)
    end
    return table.concat(pieces)
end

-- `doubt` is called with a quotation and a warning.
function M.new_scan(text, takes_tildes, doubt)
    return { formulas = {}, sizes = {}, footnotes = {}, takes_tildes = takes_tildes, doubt = doubt,
        uses_parentheses = text:find("\\%(%l\\%)") or text:find("\\%([^)\n]*\\%l") or
            text:find("\\%([^)\n]*[_^=<]") }
end

-- `text` has no code block.
function M.mark_markdown(text, scan)
    -- A web page or a Chinese keyboard puts another space after ## or -, which Markdown would not take.
    for _, space in ipairs { "\u{A0}", "\u{3000}" } do
        for _, sign in ipairs { "#+", "[-*+]", "%d+[.)]" } do
            text = ("\n" .. text):gsub("(\n *" .. sign .. ")" .. space, "%1 "):sub(2)
        end
    end
    return run_steps(text, markdown_steps, scan)
end

function M.mark_html(text, scan) return run_steps(text, html_steps, scan) end

-- Text in which a formula is only the characters that it was written in, as in code or an address.
function M.as_written(text, scan)
    return M.unmarked(text:gsub(M.FORMULA .. "(%d+)" .. M.FORMULA, function(number)
        return scan.formulas[tonumber(number)].written
    end):gsub(M.SIZE .. "(%d+)" .. M.SIZE, function(number)
        return "{" .. scan.sizes[tonumber(number)] .. "}"
    end))
end

local function formula_node(formula, is_alone)
    local tex = formula.tex:gsub("&(%a+);", { lt = "<", gt = ">", amp = "&", nbsp = " ", le = "\\le " })
    return pandoc.Math(formula.is_displayed and is_alone and "DisplayMath" or "InlineMath",
        (tex:gsub("<br */?>", " ")))
end

local function ends_line(node) return not node or node.t == "SoftBreak" or node.t == "LineBreak" end

local function restore_word(text, is_alone, inlines, scan, source)
    local at = 1
    for start, sign, number, past in text:gmatch("()(\239\183[\144\146])(%d+)%2()") do
        if start > at then inlines:insert(pandoc.Str(M.unmarked(text:sub(at, start - 1)))) end
        local last = inlines[#inlines]
        if sign == M.FORMULA then
            inlines:insert(formula_node(scan.formulas[tonumber(number)],
                is_alone and start == 1 and past > #text))
        elseif last and last.t == "Image" then
            local size = scan.sizes[tonumber(number)]
            if size:gsub('width *= *"?[%w.%%]+"?', ""):gsub('height *= *"?[%w.%%]+"?', ""):find("%S") then
                source:fail("{" .. size, "give a size such as {width=50%%}, {width=200px} or {height=3cm}")
            end
            for key, value in size:gmatch('(%a+) *= *"?([%w.%%]+)') do last.attributes[key] = value end
        else
            inlines:insert(pandoc.Str("{" .. scan.sizes[tonumber(number)] .. "}"))
        end
        at = past
    end
    if at <= #text then inlines:insert(pandoc.Str(M.unmarked(text:sub(at)))) end
end

-- Puts back what the marks stand for. A formula is displayed only if it has a line to itself.
function M.restore(blocks, scan, source)
    local function written(node)
        node.text = M.as_written(node.text, scan)
        return node
    end
    local function addressed(node)
        local key = node.t == "Image" and "src" or "target"
        node[key], node.title = M.as_written(node[key], scan), M.as_written(node.title, scan)
        return node
    end
    return blocks:walk { Code = written, CodeBlock = written, Image = addressed, Link = addressed,
        Inlines = function(nodes)
            local inlines = pandoc.List()
            for i, node in ipairs(nodes) do
                if node.t == "Str" then
                    restore_word(node.text:gsub(FILLER, ""), ends_line(nodes[i - 1]) and ends_line(nodes[i + 1]),
                        inlines,
                        scan, source)
                else
                    inlines:insert(node)
                end
            end
            return inlines
        end }
end

return M
