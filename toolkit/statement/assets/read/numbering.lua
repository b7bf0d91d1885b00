-- Numbers the figures, tables, equations and lists of a LaTeX statement as TeX would. pandoc does not
-- count, and the text refers to them by their numbers.

local marks = require "read.marks"

local M = {}

-- Opens a figure that the text flows around.
local ASIDE = marks.PLACE .. "aside" .. marks.PLACE .. "\\par "

-- Gives each numbered line its \tag, and notes in `numbers` what its labels stand for.
local function number_equations(text, numbers)
    local count = 0
    local function number(line)
        local tag = line:match("\\tag%*?(%b{})")
        local is_counted = not tag and line:find("%S") and not line:find("\\nonumber") and not line:find("\\notag")
        if is_counted then count = count + 1 end
        for label in line:gmatch("\\label{(.-)}") do numbers[label] = tag and tag:sub(2, -2) or tostring(count) end
        return is_counted and ("%s\\tag{%d}"):format(line, count) or line
    end
    for _, name in ipairs { "equation", "multline", "align", "gather", "eqnarray" } do
        text = text:gsub("\\begin{" .. name .. "}(.-)\\end{" .. name .. "}", "\0" .. name .. " %1\0")
    end
    return (text:gsub("\0(%a+) (.-)\0", function(name, body)
        if name == "equation" then return "\\[" .. number(body) .. "\\]" end
        -- A \\ within braces or an inner environment ends no line.
        local function blank(inner) return ("x"):rep(#inner) end
        local lines, at = {}, 1
        local outer = name == "multline" and "" or body:gsub("\\begin.-\\end", blank):gsub("%b{}", blank)
        for line_end in outer:gmatch("()\\\\") do
            lines[#lines + 1], at = number(body:sub(at, line_end - 1)), line_end + 2
        end
        lines[#lines + 1] = number(body:sub(at))
        return ("\\begin{%s}%s\\end{%s}"):format(name, table.concat(lines, "\\\\"), name)
    end))
end

-- Figures and tables stay where they are written, and get their numbers here.
function M.floats(text, phrases, source)
    local counts, numbers = { figure = 0, table = 0 }, {}
    local function unfloat(kind, body)
        local letter = 0
        body = body:gsub("\\begin{subfigure}(.-)\\end{subfigure}", function(inner)
            letter = letter + 1
            local mark = string.char(96 + math.min(letter, 26))
            for label in inner:gmatch("\\label{(.-)}") do numbers[label] = counts[kind] + 1 .. mark end
            return "\\begin{minipage}" .. inner:gsub("\\caption%s*{", "\\par{(" .. mark .. ") ") .. "\\end{minipage}"
        end)
        local own = counts[kind] + 1
        body = body:gsub("\\caption%s*%b[]", "\\caption"):gsub("\\caption%*", "\\par")
            :gsub("\\(%a+)%s*(%b{})", function(command, argument)
                if command == "label" then
                    numbers[argument:sub(2, -2)] = numbers[argument:sub(2, -2)] or tostring(own)
                elseif command == "caption" then
                    counts[kind] = counts[kind] + 1
                    own = counts[kind]
                    for label in argument:gmatch("\\label{(.-)}") do numbers[label] = tostring(own) end
                    return ("\\par{%s %d: %s}\\par "):format(phrases[kind], own, argument)
                end
            end)
        return "\\begin{center}" .. body .. "\\end{center}"
    end
    text = text:gsub("\\begin{wrap(%a+)}%s*%b[]", "\\begin{wrap%1}")
        :gsub("\\begin{wrap(%a+)}%s*%b{}%s*%b{}", "\\begin{%1}" .. ASIDE):gsub("\\end{wrap(%a+)}", "\\end{%1}")
        :gsub("{figure%*}", "{figure}"):gsub("{table%*}", "{table}")
    for _, kind in ipairs { "figure", "table" } do
        text = text:gsub("(\\begin{" .. kind .. "})%s*%[[!htbpH]*%]", "%1")
            :gsub("\\begin{" .. kind .. "}(.-)\\end{" .. kind .. "}", function(body) return unfloat(kind, body) end)
    end
    text = number_equations(text, numbers):gsub("\\eqref(%b{})", "(\\ref%1)")
    return (text:gsub("\\ref{([^{}#]*)}", function(label)
        return numbers[label] or source:fail("\\ref{" .. label,
            "no figure, table or equation here has the label '%s'", label)
    end))
end

-- ---- Lists

-- enumitem's labels, in the form of the package enumerate, which pandoc knows.
function M.plain_label(options)
    local counters = { alph = "a", Alph = "A", roman = "i", Roman = "I", arabic = "1" }
    local before, counter, after = options:match("label%s*=.-(%(?)\\(%a+)%*}?([.)]?)")
    local start = options:match("start%s*=%s*(%d+)")
    if not options:find("=") then return nil end
    return "\\begin{enumerate}" ..
        (counters[counter] and ("[%s%s%s]"):format(before, counters[counter], after == "" and "." or after) or "") ..
        (start and ("\\setcounter{enumi}{%d}"):format(start - 1) or "")
end

-- Items with labels of their own are not numbered as well.
function M.unnumber(list)
    local first = list.content[1] and list.content[1][1]
    local label = first and first.t:find("^P") and first.content[1]
    if label and label.t == "Span" and label.attributes.style == "color: label" then
        return pandoc.BulletList(list.content)
    end
end

-- LaTeX counts a list within a list by letters, and one within that by Roman numbers.
function M.count_by_depth(depth)
    local forms = { nil, { "LowerAlpha", "TwoParens" }, { "LowerRoman", "Period" }, { "UpperAlpha", "Period" } }
    return { traverse = "topdown", OrderedList = function(list)
        local form = list.style == "DefaultStyle" and forms[depth] or { list.style, list.delimiter }
        return pandoc.OrderedList(list.content:map(function(item) return item:walk(M.count_by_depth(depth + 1)) end),
            pandoc.ListAttributes(list.start, form[1], form[2])), false
    end }
end

return M
