-- Reads a formula as sites and LaTeX take it, and spells it in the TeX that LaTeX, KaTeX and MathJax
-- share. Commands that it does not know pass through: mathml.lua or TeX then rules on them.
--
-- A parsed formula is a row: a list of tokens and of inner rows, with the TeX that opens and closes
-- it.

local symbols = require "symbols"

local M = {}

local function table_of(text)
    local entries = {}
    for name, value in text:gmatch("(%S+)%s+(%S+)") do entries["\\" .. name] = value end
    return entries
end

-- What some sites take and LaTeX does not, or the other way round.
local aliases = table_of [[
    lt < gt > infin \infty rarr \to larr \gets isin \in exist \exists empty \emptyset plusmn \pm
    lang \langle rang \rangle N \mathbb{N} Z \mathbb{Z} R \mathbb{R} degree {}^\circ sdot \cdot
    Rarr \Rightarrow Larr \Leftarrow harr \leftrightarrow lrarr \leftrightarrow uarr \uparrow
    Harr \Leftrightarrow Lrarr \Leftrightarrow darr \downarrow sub \subset sube \subseteq
    bull \bullet dag \dagger ddag \ddagger lparen ( rparen ) > \: mathscr \mathcal Bbb \mathbb
    bold \mathbf pmb \boldsymbol bm \boldsymbol argmax \operatorname*{arg\,max} newline \\ cr \\
    argmin \operatorname*{arg\,min} coloneqq \mathrel{:=} textless < textgreater > textdollar \$
    textbackslash \backslash LaTeX \text{\LaTeX} tiny {} scriptsize {} small {} footnotesize {}
    normalsize {} large {} Large {} LARGE {} huge {} Huge {} nonumber {} notag {} xspace {}
    medspace \: thickspace \; thinspace \, ensuremath {} protect {} mathds \mathbb
    mathbbm \mathbb
]]
aliases["~"], aliases["\\space"], aliases["%"], aliases["#"] = "\\ ", "\\ ", "\\%", "\\#"

local texts = table_of [[
    text \text textrm \textrm textsf \textsf textnormal \textrm mbox \text hbox \text textbf \textbf
    textit \textit texttt \texttt textup \text textmd \text textsc \text textsl \textit emph \textit
]]

-- \rm and its like, which some classes forbid, with the command for mathematics and for text.
local switches = {
    ["\\rm"] = { "\\mathrm", "\\textrm" }, ["\\sf"] = { "\\mathsf", "\\textsf" },
    ["\\bf"] = { "\\mathbf", "\\textbf" }, ["\\it"] = { "\\mathit", "\\textit" },
    ["\\tt"] = { "\\mathtt", "\\texttt" }, ["\\cal"] = { "\\mathcal", "\\textit" },
}

-- Those that may stand only at the top of a displayed formula, with ones that may stand anywhere.
local environments = {
    align = "aligned", flalign = "aligned", split = "aligned", gather = "gathered",
    multline = "gathered", equation = "gathered", alignat = "alignedat", eqnarray = "array",
    dcases = "cases",
}

-- The colors that LaTeX has to be told of, as CSS has them.
local colors = [[
    orange 1,0.65,0 purple 0.5,0,0.5 violet 0.93,0.51,0.93 gray 0.5,0.5,0.5 grey 0.5,0.5,0.5
    brown 0.65,0.16,0.16 pink 1,0.75,0.8 teal 0,0.5,0.5 olive 0.5,0.5,0 lime 0,1,0 gold 1,0.84,0
]]

-- A line with `command` for each of those that `tex` uses.
function M.define_colors(tex, command)
    local lines = {}
    for name, value in colors:gmatch("(%S+) (%S+)") do
        if tex:find("color{" .. name .. "}", 1, true) or tex:find("colorbox{" .. name .. "}", 1, true) then
            lines[#lines + 1] = ("%s{%s}{rgb}{%s}\n"):format(command, name, value)
        end
    end
    return table.concat(lines)
end

local color_commands = table_of "red . green . blue . orange . purple . gray . pink ."

local MAX_DEPTH = 40

local function refuse(cause) error({ cause = cause }, 0) end

local function take(reader, pattern)
    local _, last, capture = reader.tex:find(pattern, reader.at)
    if last then reader.at = last + 1 end
    return capture
end

local function next_token(reader)
    return take(reader, "^(\\%a+)") or take(reader, "^(\\?[^\128-\191][\128-\191]*)")
end

local function word(reader, command)
    return take(reader, "^%s*{%s*([^{}]-)%s*}") or refuse("a word in { } must follow " .. command)
end

local parse_row

-- One argument: a group, or else one token.
local function argument(reader, row, command)
    if take(reader, "^%s*({)") then return parse_row(reader, row, "}") end
    take(reader, "^%s*()")
    local token = next_token(reader) or refuse("an argument is missing after " .. command)
    return parse_row({ tex = token, at = 1, depth = reader.depth }, row, "")
end

local function colored(name, is_text)
    if not name:find("^%a+$") then refuse("give the color by its name, such as {red} or {blue}") end
    return { open = "\\textcolor{" .. name .. "}{", close = "}", color = name, is_text = is_text }
end

local function verbatim(reader)
    local sign = take(reader, "^(%p)")
    local code = sign and take(reader, "^(.-)%" .. sign)
    if not code then refuse("the text of \\verb must stand between two like signs") end
    local names = { ["^"] = "\\textasciicircum", ["~"] = "\\textasciitilde", ["\\"] = "\\textbackslash" }
    local row = { open = "\\texttt{", close = "}", font = "\\texttt", is_text = true }
    for character in code:gmatch(utf8.charpattern) do
        row[#row + 1] = names[character] or (character:find("[{}#%%_&$ ]") and "\\" or "") .. character
        if names[character] then row[#row + 1] = { open = "{", close = "}", is_text = true } end
    end
    return row
end

local function environment(reader)
    local name = word(reader, "\\begin")
    local own = environments[name:gsub("%*$", "")] or name
    local columns = name:find("^eqnarray") and "{rcl}" or ""
    if own == "aligned" or own == "gathered" or own == "array" then take(reader, "^%s*(%[[tcb]%])") end
    if name == "array" or own == "alignedat" then columns = take(reader, "^%s*(%b{})") or "" end
    local row = { open = "\\begin{" .. own .. "}" .. columns, close = "\\end{" .. own .. "}",
        has_lines = columns:find("|") }
    parse_row(reader, row, "\\end")
    if word(reader, "\\end") ~= name then refuse("this \\end does not match \\begin{" .. name .. "}") end
    return row
end

-- An equation's number follows it, since LaTeX takes \tag only at the top of a displayed formula.
local function tag(reader)
    local is_bare = take(reader, "^(%*)")
    local row = argument(reader, { open = "\\qquad\\text{", close = "}", font = "\\text", is_text = true },
        "\\tag")
    table.insert(row, 1, is_bare and "" or "(")
    row[#row + 1] = is_bare and "" or ")"
    row.is_tag = true
    return row
end

-- What a token of a text becomes.
local function in_text(reader, token)
    -- A $ would end the whole formula on a judge's site.
    if token == "$" or token == "\\(" then
        return parse_row(reader, { open = "\\(", close = "\\)" }, token == "$" and "$" or "\\)")
    end
    if (token == "\\^" or token == "\\~") and take(reader, "^({})") then
        return { token == "\\^" and "\\textasciicircum" or "\\textasciitilde", open = "{", close = "}",
            is_text = true }
    end
    if token:find("^\\%a") then take(reader, "^%s*()") end
    if token == "~" or token == "\u{A0}" then return "\\ " end
    if token:find("^[%%#_&]$") then return "\\" .. token end
    if symbols[token] and token ~= "…" then return { symbols[token], open = "\\(", close = "\\)" } end
    return token
end

-- What a token of mathematics becomes.
local function in_maths(reader, token)
    if token == "\\left" then return parse_row(reader, { open = "\\left", close = "\\right" }, "\\right") end
    if token == "\\begin" then return environment(reader) end
    if token == "\\tag" then return tag(reader) end
    if token == "\\label" then return word(reader, token) and "{}" end
    if token == "\\kern" or token == "\\hskip" then
        local length = take(reader, "^%s*{?%s*(%-?[%d.]+%s*%a%a)%s*}?")
        return length and "\\hspace{" .. length .. "}" or token
    end
    if token == "$" then refuse("$ cannot stand here; put \\ before it") end
    if aliases[token] or symbols[token] then return aliases[token] or symbols[token] end
    if not token:find("^[\128-\255]") then return token end
    -- Letter by letter, a word of Hebrew or Arabic would read backwards.
    local row = { token, open = "\\text{", close = "}", font = "\\text", is_text = true }
    while token:find("^[\214-\219]") and reader.tex:find("^[\214-\219]", reader.at) do
        row[#row + 1] = next_token(reader)
    end
    return row
end

local function parse_item(reader, token, is_text)
    if token == "{" then return parse_row(reader, { open = "{", close = "}", is_text = is_text }, "}") end
    if token == "\\verb" then return verbatim(reader) end
    if texts[token] then
        return argument(reader, { open = texts[token] .. "{", close = "}", font = texts[token],
            is_text = true }, token)
    end
    if token == "\\textcolor" then return argument(reader, colored(word(reader, token), is_text), token) end
    if color_commands[token] then return argument(reader, colored(token:sub(2), is_text), token) end
    if token == "\\color" then return parse_row(reader, colored(word(reader, token), is_text), nil) end
    if switches[token] then
        local font = switches[token][is_text and 2 or 1]
        take(reader, "^%s*()")
        return parse_row(reader, { open = font .. "{", close = "}", font = is_text and font,
            is_text = is_text }, nil)
    end
    return (is_text and in_text or in_maths)(reader, token)
end

local closers = { ["}"] = "{", ["\\right"] = "\\left", ["\\end"] = "\\begin", ["\\)"] = "\\(" }

-- Fills `row` up to `closer`, which is "" for the end. Without one, it takes the rest of its group or
-- cell, as a switch does.
function parse_row(reader, row, closer)
    reader.depth = reader.depth + 1
    if reader.depth > MAX_DEPTH then refuse("it nests too deep") end
    while true do
        local start = reader.at
        local token = next_token(reader) or ""
        if token == closer then break end
        local ends_cell = not row.is_text and (token == "&" or token == "\\\\" or token == "$")
        if not closer and (token == "" or closers[token] or ends_cell) then
            reader.at = start
            break
        end
        if token == "" then refuse(("%s is never closed by %s"):format(closers[closer] or "$", closer)) end
        if closers[token] then refuse(("%s has no %s before it"):format(token, closers[token])) end
        local item = parse_item(reader, token, row.is_text)
        -- LaTeX takes few commands as a script without braces.
        local is_script = not row.is_text and (row[#row] == "^" or row[#row] == "_")
        local is_whole = type(item) == "table" and item.open ~= "{"
        row[#row + 1] = is_script and is_whole and { item, open = "{", close = "}" } or item
    end
    reader.depth = reader.depth - 1
    return row
end

-- The row, or else nil and the cause.
function M.parse(tex)
    -- LaTeX has only capitals in this alphabet, and shows other signs for the rest.
    local line = tex:gsub("%s", " "):gsub("\\math[bd][bs]m?%s*{([%l%d]+)}", "\\mathbf{%1}")
        :gsub("([_^])%s*(\\sqrt%s*%b{})", "%1{%2}")
        :gsub("([_^])%s*(\\sqrt%s*%w)", "%1{%2}"):gsub("^ +", "")
    local is_sound, row = pcall(parse_row, { tex = line, at = 1, depth = 0 }, { open = "", close = "" }, "")
    if not is_sound then return nil, type(row) == "table" and row.cause or error(row, 0) end
    while row[#row] == " " do row[#row] = nil end
    -- Markdown ends no formula at a $ that follows a space.
    if row[#row] == "\\ " then row[#row + 1] = "{}" end
    -- Sites take \\ anywhere, but LaTeX only in an environment.
    for _, item in ipairs(row) do
        if item == "&" then return nil, "there is no column for this &; write \\& for the sign" end
        if item == "\\\\" then row.open, row.close = "\\begin{gathered}", "\\end{gathered}" end
    end
    return row
end

-- Joins pieces of TeX, so that a command's name does not run into a letter.
function M.join(pieces)
    for i = 2, #pieces do
        if pieces[i]:find("^[%a\128-\255]") and pieces[i - 1]:find("\\%a+$") then
            pieces[i] = " " .. pieces[i]
        end
    end
    return table.concat(pieces)
end

function M.spell(row)
    local pieces = { row.open }
    for _, item in ipairs(row) do
        local piece = type(item) == "table" and M.spell(item) or item
        -- In a text, the space after a command's name was meant to end it.
        if row.is_text and piece == " " and pieces[#pieces]:find("\\%a+$") then piece = "\\ " end
        -- LaTeX takes a [ or * after \\ for an option, and so only a length stays there.
        if pieces[#pieces] == "\\\\" and piece == "*" then piece = "{}*" end
        if piece ~= "" then pieces[#pieces + 1] = piece end
    end
    pieces[#pieces + 1] = row.close
    return (M.join(pieces):gsub("(\\\\%s*)(%b[])", function(row_end, option)
        if not option:find("^%[%s*%-?[%d.]+%s*%a%a%s*%]$") then return row_end .. "{}" .. option end
    end))
end

return M
