-- What a character means for layout: how wide it is, and which way its text runs.

local M = {}

function M.is_wide(code)
    return (code >= 0x1100 and code <= 0x115F) or (code >= 0x2E80 and code <= 0xA4CF) or
        (code >= 0xAC00 and code <= 0xD7A3) or (code >= 0xF900 and code <= 0xFAFF) or
        (code >= 0xFE30 and code <= 0xFE6F) or (code >= 0xFF00 and code <= 0xFF60) or
        (code >= 0x20000 and code <= 0x3FFFD)
end

-- In columns of a typewriter.
function M.width(text)
    if not text:find("[\128-\255]") then return #text end
    local width = 0
    for _, code in utf8.codes(text) do width = width + (M.is_wide(code) and 2 or 1) end
    return width
end

-- "R" or "L" for a letter, and nil for any other character.
function M.of(code)
    if (code >= 0x590 and code <= 0x8FF) or (code >= 0xFB1D and code <= 0xFDCF) or
        (code >= 0xFDF0 and code <= 0xFDFF) or (code >= 0xFE70 and code <= 0xFEFC) then
        return "R"
    end
    if (code >= 65 and code <= 90) or (code >= 97 and code <= 122) or
        (code >= 0xC0 and code < 0x2000 and code ~= 0xD7 and code ~= 0xF7) or
        (code >= 0x3040 and code < 0xD800) then
        return "L"
    end
end

-- The letters of each direction in the words below a node. Code and formulas do not count.
function M.count(node)
    local counts = { L = 0, R = 0 }
    node:walk { Str = function(word)
        for _, code in utf8.codes(word.text) do
            local direction = M.of(code)
            if direction then counts[direction] = counts[direction] + 1 end
        end
    end }
    return counts
end

-- Unicode would go by a block's first letter, which in a statement is often a variable. Here a block
-- runs as the document does, unless its own letters say otherwise.
function M.is_right_to_left(node, document)
    if document.R == 0 then return false end
    local counts = M.count(node)
    if document.R > document.L then return counts.R > 0 or counts.L == 0 end
    return counts.R > 2 * counts.L
end

return M
