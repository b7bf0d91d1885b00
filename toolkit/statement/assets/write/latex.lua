-- Writes LaTeX in few enough commands that any judge's class, and a converter to HTML, can set it.
-- pandoc's own writer needs its template's packages and macros.
--
-- `form` says how the target differs: `display`, the marks around a displayed formula; `place`, the
-- TeX for where samples or the like go; `for_converter`; and hooks that write a block in another way.

local letters = require "letters"
local pictures = require "pictures"
local symbols = require "symbols"
local tidy = require "tidy"

local M = {}

local spellings = {
    ["\\"] = "\\textbackslash{}", ["~"] = "\\textasciitilde{}", ["^"] = "\\textasciicircum{}",
    ["<"] = "\\textless{}", [">"] = "\\textgreater{}", ["|"] = "\\textbar{}", ['"'] = "\\textquotedbl{}",
    ["`"] = "\\textasciigrave{}", ["["] = "{[}", ["]"] = "{]}", ["\n"] = " ", ["\t"] = " ",
    ["#"] = "\\#", ["$"] = "\\$", ["%"] = "\\%", ["&"] = "\\&", ["_"] = "\\_", ["{"] = "\\{", ["}"] = "\\}",
}

local in_code = setmetatable({ ["'"] = "\\textquotesingle{}", [" "] = "\\ " }, { __index = spellings })

-- The text fonts have these.
local text_signs = { ["…"] = true, ["·"] = true, ["°"] = true }

function M.escape(text, form, is_code)
    local own = is_code and in_code or spellings
    local tex = text:gsub("[%p%s]", function(sign)
        -- Converters know few commands.
        if form.for_converter and (sign:find("[<>|%[%]]") or (sign == '"' and not is_code)) then return nil end
        return own[sign]
    end)
    -- The fonts would join two of these into another sign.
    for _ = 1, 2 do tex = tex:gsub("([-,'<>])%1", "%1{\\/}%1") end
    return (tex:gsub("[\194-\244][\128-\191]*", function(character)
        if character == "\u{A0}" then return "~" end
        if character == "\u{AD}" then return "\\-" end
        if character:find("^\226\128[\139-\143]") or character:find("^\226\129[\160\166-\169]") or
            character == "\u{FEFF}" or character == "\u{FE0F}" then
            return ""
        end
        local is_word = form.is_greek and character:find("^[\206\207]")
        if symbols[character] and form.spells_symbols and not text_signs[character] and not is_word then
            return "\\(" .. symbols[character] .. "\\)"
        end
    end))
end

-- A long word may be broken anywhere, since it would otherwise run off the page.
local LONGEST_WORD = 30

local function breakable(text, form, is_code)
    local escape = not is_code and form.escape or M.escape
    local has_long_word = text:find(("%S"):rep(LONGEST_WORD + 1))
    if form.for_converter or not has_long_word or text:find("[\214-\219\228-\233]") then
        return escape(text, form, is_code)
    end
    local pieces = {}
    for piece in text:gmatch(".[\128-\191]*.?[\128-\191]*.?[\128-\191]*.?[\128-\191]*") do
        pieces[#pieces + 1] = M.escape(piece, form, is_code)
    end
    return (form.isolate or tostring)(table.concat(pieces, "\\allowbreak{}"))
end

local commands = { Emph = "\\emph", Strong = "\\textbf", Superscript = "\\textsuperscript",
    Subscript = "\\textsubscript", Underline = "\\underline", Strikeout = "\\sout" }

local function note(text, form) return " (" .. breakable(text, form) .. ")" end

local function picture_tex(picture, form)
    if picture.attributes.page and form.page then return form.page(picture) end
    -- The widest leaves room for the indent of a paragraph or a list.
    local share = picture.attributes.width * 0.9 / pictures.ROOM_WIDTH
    return ("\\includegraphics[width=%.3f\\textwidth]{%s}"):format(share, picture.src) ..
        (picture.title ~= "" and note(picture.title, form) or "")
end

local function color_tex(command, color)
    local short = color:match("^#(%x%x%x)$")
    local hex = short and short:gsub(".", "%0%0") or color:match("^#(%x%x%x%x%x%x)$")
    if not hex then return command .. "{" .. color:gsub("#", "") .. "}" end
    return command .. "[rgb]{" .. hex:gsub("..", function(part)
        return ("%.2f,"):format(tonumber(part, 16) / 255)
    end):sub(1, -2) .. "}"
end

-- A box cannot break a line, so each word gets its own.
local function boxed_words(span, form)
    local box, pieces = color_tex("\\colorbox", span.attributes.background), {}
    local inner = #span.content == 1 and span.content[1].t == "Span" and span.content[1]
    for i, node in ipairs(inner and inner.content or span.content) do
        pieces[i] = (node.t == "Space" or node.t == "LineBreak") and M.inlines({ node }, form) or
            box .. "{" .. M.inlines({ inner and pandoc.Span({ node }, inner.attr) or node }, form) .. "}"
    end
    return table.concat(pieces)
end

local function inline_tex(node, form)
    local kind, isolate = node.t, form.isolate or tostring
    if kind == "Str" then return breakable(node.text, form) end
    if kind == "Space" then return " " end
    if kind == "LineBreak" then return form.for_converter and "\\\\{}" or "\\mbox{}\\newline{}" end
    if kind == "Code" then return isolate("\\texttt{" .. breakable(node.text, form, true) .. "}") end
    if kind == "Math" then return isolate(form.formula and form.formula(node) or "$" .. node.text .. "$") end
    if kind == "Image" then return picture_tex(node, form) end
    if kind == "Span" and node.attributes.color then
        return color_tex("\\textcolor", node.attributes.color) .. "{" .. M.inlines(node.content, form) .. "}"
    end
    if kind == "Span" then return boxed_words(node, form) end
    if kind == "Link" then
        local is_bare = pandoc.utils.stringify(node) == node.target:gsub("^mailto:", "")
        return M.inlines(node.content, form) .. (is_bare and "" or note(node.target, form))
    end
    if (kind == "Underline" or kind == "Strikeout") and not form.for_converter then
        -- These cannot break a line, so each word gets its own.
        local pieces = {}
        for _, inner in ipairs(node.content) do
            local words = inner.t == "Str" and inner.text:find("[\228-\233]") and {} or { inner }
            for character in (#words == 0 and inner.text or ""):gmatch(utf8.charpattern) do
                words[#words + 1] = pandoc.Str(character)
            end
            for _, word in ipairs(words) do
                pieces[#pieces + 1] = word.t == "Space" and " " or
                    commands[kind] .. "{" .. inline_tex(word, form) .. "}\\allowbreak{}"
            end
        end
        return table.concat(pieces)
    end
    return assert(commands[kind], kind) .. "{" .. M.inlines(node.content, form) .. "}"
end

function M.inlines(nodes, form)
    local pieces = {}
    for i, node in ipairs(nodes) do
        pieces[i] = inline_tex(node, form)
        if pieces[i]:find("^%$") and (pieces[i - 1] or ""):find("%$$") then pieces[i] = "{}" .. pieces[i] end
    end
    return table.concat(pieces)
end

-- The inlines of a whole paragraph, heading or cell.
local function line_tex(nodes, form) return (form.line or M.inlines)(nodes, form) end

-- ---- Tables

-- What fits on the judges' pages: characters in a line of code and in a row of a table, and the lines
-- of a table, which LaTeX cannot carry over to the next page.
local CODE_COLUMNS, TABLE_COLUMNS, TABLE_LINES, COLUMN_GAP = 72, 80, 30, 3

-- About how many characters its longest line has, and how many lines it has.
local function extent(inlines)
    local widest, width, lines = 0, 0, 1
    pandoc.Inlines(inlines):walk {
        Str = function(word) width = width + letters.width(word.text) end,
        Code = function(code) width = width + letters.width(code.text) end,
        Space = function() width = width + 1 end,
        Math = function(formula) width = width + #formula.text:gsub("\\%a+", "x"):gsub("[{}_^]", "") + 1 end,
        Image = function(picture)
            width, lines = width + picture.attributes.width // 7, lines + picture.attributes.height // 18
        end,
        LineBreak = function() widest, width, lines = math.max(widest, width), 0, lines + 1 end,
    }
    return math.max(widest, width), lines
end

-- The widest columns are narrowed, and then wrap, until the table fits.
local function plan_columns(grid)
    local widths, breaks, plan = {}, {}, {}
    for x in ipairs(grid.sides) do
        widths[x] = 1
        for _, row in ipairs(grid) do
            local cell = row[x]
            cell.inlines = tidy.one_line(cell.blocks)
            cell.width, cell.lines = extent(cell.inlines)
            widths[x] = math.max(widths[x], cell.width // cell.columns + 1)
            breaks[x] = breaks[x] or cell.lines > 1
        end
    end
    local most, total = TABLE_COLUMNS + 1, math.huge
    while total > TABLE_COLUMNS and most > 4 do
        most, total = most - 1, 0
        for _, width in ipairs(widths) do total = total + math.min(width, most) + COLUMN_GAP end
    end
    for x, side in ipairs(grid.sides) do
        local wraps = (widths[x] > most and total <= TABLE_COLUMNS) or breaks[x]
        widths[x] = math.min(widths[x], most)
        plan[x] = wraps and ("p{%.2f\\textwidth}"):format(widths[x] * 0.96 / TABLE_COLUMNS) or (side or "l"):sub(1, 1)
    end
    return plan, widths
end

-- A cell that spans rows is repeated in each. Gives about how many lines the row takes, too.
local function row_tex(row, widths, is_head, form)
    local cells, lines = {}, 1
    for x, cell in ipairs(row) do
        local tex = line_tex(cell.inlines, form)
        if is_head and tex ~= "" then tex = "\\textbf{" .. tex .. "}" end
        if cell.columns > 1 then
            tex = ("\\multicolumn{%d}{%sc|}{%s}"):format(cell.columns, x == 1 and "|" or "", tex)
        end
        if not cell.is_beside then cells[#cells + 1] = tex end
        lines = math.max(lines, cell.lines + cell.width // widths[x])
    end
    return (table.concat(cells, " & "):gsub("^([*%[])", "{}%1")) .. " \\\\ \\hline\n", lines
end

local function reversed(list)
    for i = 1, #list // 2 do list[i], list[#list + 1 - i] = list[#list + 1 - i], list[i] end
end

-- A long table is written as several, each with the head.
local function table_tex(node, form)
    local grid = tidy.grid(node)
    if form.is_right_to_left and form.is_right_to_left(node) then
        reversed(grid.sides)
        for _, row in ipairs(grid) do reversed(row) end
    end
    local plan, widths = plan_columns(grid)
    local head = "\\begin{center}\n\\begin{tabular}{|" .. table.concat(plan, "|") .. "|}\n\\hline\n"
    for y = 1, grid.head_rows do head = head .. row_tex(grid[y], widths, true, form) end
    local pieces, y = {}, grid.head_rows + 1
    repeat
        pieces[#pieces + 1] = head
        local lines = 0
        while y <= #grid and lines < TABLE_LINES do
            local tex, height = row_tex(grid[y], widths, false, form)
            pieces[#pieces + 1], lines, y = tex, lines + height, y + 1
        end
        pieces[#pieces + 1] = "\\end{tabular}\n\\end{center}\n"
    until y > #grid
    return table.concat(pieces)
end

-- ---- Other blocks

-- The lines of a text with tabs as spaces. One over `most` columns is broken, and `is_broken` is set.
function M.code_lines(code, most)
    local lines = {}
    for line in (code .. "\n"):gmatch("(.-)\n") do
        local pieces, width = {}, 0
        for character in line:gmatch(utf8.charpattern) do
            if character == "\t" then character = (" "):rep(8 - width % 8) end
            if width + letters.width(character) > most then
                lines[#lines + 1] = { text = table.concat(pieces), width = width, is_broken = true }
                pieces, width = {}, 0
            end
            pieces[#pieces + 1], width = character, width + letters.width(character)
        end
        lines[#lines + 1] = { text = table.concat(pieces), width = width }
    end
    return lines
end

-- verbatim lets a long line run off the page, shows a tab as one space, has no signs of mathematics,
-- and ends at its own name.
local function code_tex(code, form)
    local lines, spelled = M.code_lines(code, CODE_COLUMNS), {}
    local fits = not code:find("[\t\128-\255]")
    for i, line in ipairs(lines) do
        fits = fits and not line.is_broken
        spelled[i] = "\\mbox{" .. M.escape(line.text, form, true) ..
            (line.is_broken and "\\(\\hookleftarrow\\)}" or "}")
    end
    if (fits or form.for_converter) and not code:find("\\end{verbatim}", 1, true) then
        return "\\begin{verbatim}\n" .. code .. "\n\\end{verbatim}\n"
    end
    return "\\begin{flushleft}\\ttfamily\n" .. table.concat(spelled, "\\\\\n") .. "\n\\end{flushleft}\n"
end

local function list_tex(list, form)
    local is_numbered = list.t == "OrderedList"
    local environment, pieces = is_numbered and "enumerate" or "itemize", {}
    local inner = setmetatable({ is_in_numbered_list = form.is_in_numbered_list or is_numbered }, { __index = form })
    for i, item in ipairs(list.content) do
        -- LaTeX would count from 1, and with letters in a list within a list.
        local label = is_numbered and (list.start ~= 1 or form.is_in_numbered_list or tidy.has_letters(list)) and
            "[" .. tidy.item_label(list, i) .. "]" or ""
        pieces[i] = "\\item" .. label .. " " .. M.blocks(item, inner):gsub("^%[", "{[}"):gsub("^$", "\n")
    end
    return ("\\begin{%s}\n%s\\end{%s}\n"):format(environment, table.concat(pieces), environment)
end

local function block_tex(block, form)
    local kind = block.t
    local own = form[kind] and form[kind](block, form)
    if own then return own end
    if kind == "Para" or kind == "Plain" then
        local first = block.content[1]
        if first and first.t == "Math" and first.mathtype == "DisplayMath" then
            return form.display[1] .. first.text .. form.display[2] .. "\n"
        end
        return line_tex(block.content, form) .. "\n"
    end
    if kind == "Header" then
        return (block.level <= 2 and "\\section*{" or "\\subsection*{") .. line_tex(block.content, form) .. "}\n"
    end
    if kind == "BulletList" or kind == "OrderedList" then return list_tex(block, form) end
    if kind == "Table" then return table_tex(block, form) end
    if kind == "CodeBlock" then return code_tex(block.text, form) end
    if kind == "HorizontalRule" then return "\\begin{center}* * *\\end{center}\n" end
    if kind == "Div" and block.attributes.what then return form.place and form.place(block.attributes.what) or "" end
    local environment = assert(({ Div = "center", BlockQuote = "quote" })[kind], kind)
    return ("\\begin{%s}\n%s\\end{%s}\n"):format(environment, M.blocks(block.content, form), environment)
end

function M.blocks(blocks, form)
    local pieces = {}
    for _, block in ipairs(blocks) do
        local tex = block_tex(block, form)
        if tex ~= "" then pieces[#pieces + 1] = tex end
    end
    return table.concat(pieces, "\n")
end

return M
