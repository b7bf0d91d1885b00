-- Hydro's statements: Markdown in which file://NAME is a file of additional_file/, a sample is a pair of
-- code blocks tagged input1 and output1, and @[pdf](file://NAME) shows a PDF.

local Source = require "source"
local compose = require "compose"
local markdown = require "write.markdown"
local phrases_of = require "phrases"
local pictures = require "pictures"
local read = require "read.any"
local tidy = require "tidy"

local M = {}

local function attachments(source) return source.top .. "/additional_file" end

function M.locate(address, source)
    local name = address:match("^file://([^?#]*)")
    if name then return name, attachments(source) end
    return address
end

local function with_pages(paragraph, source)
    local sign, link = paragraph.content[1], paragraph.content[2]
    if #paragraph.content ~= 2 or sign.text ~= "@" or link.t ~= "Link" or pandoc.utils.stringify(link) ~= "pdf" then
        return nil
    end
    local name, folder = M.locate(link.target, source)
    local path = source:resolve(pictures.unescaped(name), nil, folder)
    if not path then source:fail(link.target, "there is no such PDF in additional_file/") end
    return read.pages(path, link.target, source)
end

local function tag_of(block, name)
    return block and block.t == "CodeBlock" and (block.classes[1] or ""):match(name .. "(%d+)$")
end

function M.read(statement)
    local content = read.plain(statement)
    if not content.blocks then return content end
    local samples, has_pages = {}, false
    local function take_samples(blocks)
        local kept = pandoc.Blocks {}
        for _, block in ipairs(blocks) do
            local number = tag_of(block, "output")
            if number and tag_of(kept[#kept], "input") == number then
                samples[#samples + 1] = { input = kept:remove().text .. "\n", answer = block.text .. "\n" }
                local last = kept[#kept]
                if last and last.t == "Header" and
                    phrases_of.heading_kind(pandoc.utils.stringify(last)) == "sample" then
                    kept:remove()
                end
                block = tidy.place("sample")
            end
            kept:insert(block)
        end
        return kept
    end
    local count = #content.blocks
    content.blocks = content.blocks:walk { Blocks = take_samples, Para = function(paragraph)
        local pages = with_pages(paragraph, statement.source)
        has_pages = has_pages or pages ~= nil
        return pages
    end }
    content.is_whole = has_pages and count == 1
    if #samples > 0 or has_pages then content.samples, content.places_all_samples = samples, true end
    return content
end

M.target = markdown.dialect { picture_prefix = "file://" }

function M.target.sample(statement, number)
    local sample = statement.shown_samples[number]
    if sample.dialogue then return compose.sample_blocks(statement, number) end
    return { markdown.fenced(sample.input, "input" .. number), markdown.fenced(sample.answer, "output" .. number) }
end

function M.target.copy(statement)
    if statement.form ~= "markdown" then return nil end
    local source = statement.source
    local text = Source.bytes_of(source.path)
    for _, file in ipairs(source:files_in(attachments(source))) do
        if pictures.unescaped(text):find("file://" .. file.name, 1, true) then
            pictures.files[file.name] = Source.bytes_of(file.path)
        end
    end
    return { text }
end

return M
