-- CMS shows a ready PDF. A task that has none may have LaTeX for the class of the Italian olympiad's
-- tools: a body that begins with its own packages, and has a command for each section.

local Source = require "source"
local compose = require "compose"
local latex = require "write.latex"
local read = require "read.any"
local read_latex = require "read.latex"

local M = {}

-- In English and in Italian.
local sections = {
    InputFile = { "Input", "Dati di input" }, OutputFile = { "Output", "Dati di output" },
    Implementation = { "Implementation", "Implementazione" }, Constraints = { "Constraints", "Assunzioni" },
    Scoring = { "Scoring", "Assegnazione del punteggio" }, Explanation = { "Explanation", "Spiegazione" },
    Notes = { "Notes", "Note" }, Note = { "Note", "Nota" },
}

-- Packages are loaded as the text needs them, and the boxes of warnings are plain quotations here.
local function without_layout(text)
    return (text:gsub("\\usepackage%s*%b[]", "\\usepackage"):gsub("\\usepackage%s*%b{}", "")
        :gsub("\\SetUnicodeOption%b{}", ""):gsub("\\renewcommand{\\this@%a+}%b{}", "")
        :gsub("\\newenvironment{(%a+)}[%s%%]*%b{}[%s%%]*%b{}", { warning = "", danger = "" })
        :gsub("\\Examples?%f[%A]", ""))
end

function M.read(statement)
    if statement.form ~= "latex" then return read.plain(statement) end
    local source, samples = statement.source, {}
    local macros = { warning = { "{\\begin{quote}}{\\end{quote}}" }, danger = { "{\\begin{quote}}{\\end{quote}}" },
        inputfile = "{\\texttt{" .. latex.escape(statement.input_file or "stdin", {}) .. "}}",
        outputfile = "{\\texttt{" .. latex.escape(statement.output_file or "stdout", {}) .. "}}" }
    for name, titles in pairs(sections) do
        macros[name] = "{\\section*{" .. titles[statement.language == "it" and 2 or 1] .. "}}"
    end
    local text = without_layout(read_latex.gather(source:read(source.path), source))
    text = text:gsub("\\createsection%s*{\\(%a+)}%s*(%b{})", function(name, title)
        macros[name] = "{\\section*" .. title .. "}"
        return ""
    end):gsub("\\begin{example}(.-)\\end{example}", function(examples)
        local places = ""
        for command, input, answer in examples:gmatch("\\(exmp%a*)%s*(%b{})%s*(%b{})") do
            local texts = { input:sub(2, -2), answer:sub(2, -2) }
            for i, name in ipairs(command == "exmpfile" and texts or {}) do
                local path = source:resolve(name) or source:fail(name, "there is no file '%s'", name)
                texts[i] = Source.bytes_of(path):gsub("\r\n", "\n")
            end
            -- Inline, a sample is TeX. Only a plain one is taken for its characters.
            if command ~= "exmpfile" and (input .. answer):find("[\\$~%%]") then return nil end
            samples[#samples + 1] = { input = texts[1]:gsub("^\n", ""), answer = texts[2]:gsub("^\n", "") }
            places = places .. "\\par " .. compose.place_mark("sample") .. "\\par "
        end
        return places
    end)
    return { latex = text, macros = macros, samples = #samples > 0 and samples or nil }
end

return M
