-- The last guard against loss: the words of a source must all be in the tree that pandoc made of it.

local Source = require "source"

local M = {}

local function squeezed(text) return (text:gsub("[%s%p]", ""):gsub("\u{A0}", "")) end

-- `words` is an iterator.
function M.check(words, blocks, source)
    local pieces = {}
    local function add(node) pieces[#pieces + 1] = node.text end
    blocks:walk { Str = add, Code = add, CodeBlock = add, Math = add, RawInline = add, RawBlock = add,
        Image = function(picture) pieces[#pieces + 1] = picture.src end,
        Link = function(link) pieces[#pieces + 1] = link.target end }
    local shown = squeezed(table.concat(pieces))
    for word in words do
        if not shown:find(squeezed(word), 1, true) then
            source:fail(word, "“%s” would be lost, since the markup around it cannot be converted",
                Source.excerpt(word))
        end
    end
end

return M
