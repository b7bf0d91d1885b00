-- A formula as MathML, which a browser shows with no script and no network.
--
-- pandoc converts the mathematics. It drops colors and some of a \text without a word, and turns a
-- font's letters into other characters, so that YES could not be copied. So those are taken out
-- first, and put back as HTML.

local formula = require "formula"

local M = {}

function M.escape(text)
    return (text:gsub('[&<>"]', { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }))
end

-- What pandoc lacks, and what it has that looks the same or nearly.
local stand_ins = {
    ["\\cfrac"] = "\\dfrac", ["\\dbinom"] = "\\binom", ["\\tbinom"] = "\\binom", ["\\Bigl"] = "\\Big",
    ["\\bigm"] = "\\big", ["\\Bigm"] = "\\Big", ["\\biggm"] = "\\bigg", ["\\Biggm"] = "\\Bigg",
    ["\\And"] = "\\&", ["\\thicksim"] = "\\sim", ["\\thickapprox"] = "\\approx", ["\\enspace"] = "\\;",
    ["\\enskip"] = "\\;", ["\\negthinspace"] = "\\!", ["\\allowbreak"] = "", ["\\nobreak"] = "",
    ["\\relax"] = "", ["\\mathstrut"] = "", ["\\mathnormal"] = "", ["\\mathinner"] = "",
    ["\\hphantom"] = "\\phantom", ["\\S"] = "\\text{§}", ["\\P"] = "\\text{¶}", ['"'] = '\\text{"}',
    ["\\operatorname*{arg\\,max}"] = "\\operatorname*{argmax}", ["`"] = "\\text{‘}",
    ["\\operatorname*{arg\\,min}"] = "\\operatorname*{argmin}", ["\\text{\\LaTeX}"] = "\\text{LaTeX}",
}

local in_text = {
    ["\\textbackslash"] = "\\", ["\\textasciitilde"] = "~", ["\\textasciicircum"] = "^",
    ["\\textunderscore"] = "_", ["\\textless"] = "<", ["\\textgreater"] = ">", ["\\textbar"] = "|",
    ["\\ldots"] = "…", ["\\dots"] = "…", ["\\textendash"] = "–", ["\\textemdash"] = "—",
    ["\\textdollar"] = "$", ["\\textbraceleft"] = "{", ["\\textbraceright"] = "}", ["\\dag"] = "†",
    ["\\ddag"] = "‡", ["\\S"] = "§", ["\\P"] = "¶", ["\\LaTeX"] = "LaTeX", ["\\TeX"] = "TeX",
    [" "] = "\u{A0}", ["\\ "] = "\u{A0}", ["\\,"] = "\u{202F}", ["\\;"] = "\u{2004}",
    ["\\quad"] = "\u{2003}", ["\\textquotesingle"] = "'", ["\\textquotedbl"] = '"',
}

local styles = {
    ["\\textbf"] = "font-weight:bold", ["\\textit"] = "font-style:italic",
    ["\\texttt"] = "font-family:monospace", ["\\textsf"] = "font-family:sans-serif",
}

local UNFIT = {}

local convert

local function text_html(row, is_code)
    is_code = is_code or row.font == "\\texttt"
    local pieces = {}
    for _, item in ipairs(row) do
        if type(item) == "table" then
            pieces[#pieces + 1] = item.is_text and text_html(item, is_code) or
                convert({ open = "", close = "", table.unpack(item) }, false)
        else
            local shown = in_text[item] or item:match("^\\([{}#%%_&$])$") or item:match("^[^\\^]*$")
            pieces[#pieces + 1] = M.escape(shown or error(UNFIT))
        end
    end
    local html = table.concat(pieces)
    if not is_code and not html:find("<") then
        html = html:gsub("%-%-%-", "—"):gsub("%-%-", "–"):gsub("``", "“"):gsub("''", "”")
    end
    local style = row.color and "color:" .. row.color or styles[row.font]
    return style and ('<span style="%s">%s</span>'):format(style, html) or html
end

-- The row's TeX for pandoc. What was taken out is added to `taken`, and a \text has its number.
local function reduce(row, taken)
    local function mark(thing)
        taken[#taken + 1] = thing
        return ("\\text{#%d}"):format(#taken):gsub("#", "N")
    end
    if row.has_lines then taken.has_lines = true end
    if row.is_text then return (row.is_tag and "\\qquad" or "") .. mark { html = text_html(row) } end
    local pieces, above = {}, nil
    for _, item in ipairs(row) do
        if item == "\\hline" then taken.has_lines = true end
        if (item == "\\over" or item == "\\atop") and not above and not row.open:find("^\\[bl]") then
            above = (item == "\\over" and "\\frac{%s}{" or "\\substack{%s\\\\"):format(formula.join(pieces))
            pieces = {}
        else
            local piece = type(item) == "table" and reduce(item, taken) or stand_ins[item] or
                item:gsub("^\\var(%u)", "\\%1")
            if piece ~= "" then pieces[#pieces + 1] = piece end
        end
    end
    local inner = above and above .. formula.join(pieces) .. "}" or formula.join(pieces)
    if row.color then return "{" .. mark { color = row.color } .. "{" .. inner .. "}}" end
    return formula.join { row.open, inner, row.close }
end

local options = { html_math_method = "mathml", wrap_text = "none" }

function convert(row, is_displayed)
    local taken = {}
    local tex = reduce(row, taken)
    local node = pandoc.Math(is_displayed and "DisplayMath" or "InlineMath", tex == "" and "{}" or tex)
    local inner = pandoc.write(pandoc.Pandoc { pandoc.Plain { node } }, "html", options)
        :match("<semantics>(.*)<annotation") or error(UNFIT)
    local count = 0
    inner = inner:gsub("(<?[%a]*>?)<mtext[^>]*>N(%d+)</mtext>", function(before, number)
        local thing = taken[tonumber(number)] or error(UNFIT)
        count = count + 1
        if thing.html then return before .. "<mtext>" .. thing.html .. "</mtext>" end
        return before == "<mrow>" and ('<mrow mathcolor="%s">'):format(thing.color) or error(UNFIT)
    end):gsub('<menclose notation="box">', '<menclose style="border:1px solid;padding:0.2em">')
    -- Not every browser stretches the first sign, or heeds the attribute.
    inner = inner:gsub('<mo accent="true">¯</mo>', '<mo accent="true" stretchy="true">‾</mo>')
        :gsub('<mtd columnalign="(%a+)">', '<mtd columnalign="%1" style="text-align:%1">')
    if count < #taken then error(UNFIT) end
    return ('<math%s alttext="%s">%s</math>'):format(is_displayed and ' display="block"' or "",
        M.escape(formula.spell(row)), inner), taken.has_lines
end

-- nil if pandoc does not know the formula. Then whether it has an array's lines, which it leaves out.
function M.of(row, is_displayed)
    local is_fit, html, has_lines = pcall(convert, row, is_displayed)
    if is_fit then return html, has_lines end
    if html ~= UNFIT then error(html, 0) end
end

return M
