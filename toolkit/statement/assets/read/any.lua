-- Reads a statement in whatever form it has, and fills in its `content`, its `title_inlines` and its
-- `shown_samples`. The content has
--
--     blocks               pandoc's tree, or else
--     latex, macros        one text, and the definitions that its judge gives it
--     title                LaTeX for the title, if it states one
--     samples              if it has its own; each is an `input` and an `answer`, or a `dialogue`
--     has_samples_last     its judge puts them below the notes
--     places_all_samples   none are to be added
--     is_whole             it is a PDF's pages, which have their own title and samples

local Source = require "source"
local compose = require "compose"
local html = require "read.html"
local latex = require "read.latex"
local markdown = require "read.markdown"
local pictures = require "pictures"
local tidy = require "tidy"

local M = {}

-- A picture of each page of a PDF.
function M.pages(path, address, source)
    local blocks = pandoc.Blocks {}
    for page = 1, pictures.count_pages(Source.bytes_of(path), address, source) do
        blocks:insert(pandoc.Para { pandoc.Image({}, address, "", { page = tostring(page), is_page = "yes" }) })
    end
    return blocks
end

-- For a judge that adds nothing to these languages.
function M.plain(statement)
    local source, form = statement.source, statement.form
    if form == "pdf" then
        return { blocks = M.pages(source.path, source.path:match("[^/]*$"), source), is_whole = true,
            places_all_samples = true, samples = {} }
    end
    local text = source:read(source.path)
    if form == "latex" then return { latex = latex.gather(text, source), macros = {} } end
    if form == "html" then return { blocks = html.read(text, source) } end
    if form == "text" then return { blocks = pandoc.Blocks { pandoc.CodeBlock(text) } } end
    if statement.dialect.read and not statement.is_draft then return { blocks = markdown.read(text, source, false) } end
    return { blocks = compose.read_with_fields(text, statement) }
end

local function title_of(statement)
    local tex = statement.content.title
    if not tex or not tex:find("%S") then return pandoc.Inlines(statement.title) end
    local blocks = latex.parse(tex, statement.content.macros, statement.phrases, statement.source)
    local inlines = tidy.one_line(tidy.blocks(blocks, statement.source))
    return #inlines > 0 and pandoc.Inlines(inlines) or pandoc.Inlines(statement.title)
end

function M.content(statement)
    statement.title = statement.title:gsub("%c", " ")
    local reader = statement.form ~= "pdf" and not statement.is_draft and statement.dialect.read or M.plain
    statement.content = reader(statement)
    local content = statement.content
    content.latex = content.latex and latex.spell_references(content.latex, statement.phrases)
    statement.title_inlines = title_of(statement)
    statement.shown_samples = statement.content.samples or #statement.examples > 0 and statement.examples or
        statement.samples
end

return M
