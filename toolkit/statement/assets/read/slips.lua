-- Finds markup that Markdown did not take, and so would show as text, in a statement that is still
-- being written. Each pattern is narrow enough to let ordinary text pass: $5, a[i][j], 2**10, C:\data.

local marks = require "read.marks"

local M = {}

local TEX = "this TeX stands outside a formula; put it between $ signs, or between ` signs to show " ..
    "it as code"

-- The position that a pattern captures is that of the slip. A run of text begins and ends with \n.
local slips = {
    ["this $ has no partner in its paragraph; close the formula, or write \\$ for the sign"] =
        { "()%$%$", "()%$%a%W", "()%$\\%a", "[%s(]%a()%$", "[_^]%w()%$" },
    ["this is not a picture; write ![description](file.png), and after it a size such as " ..
        "{width=50%} if you want one"] = { "()!%[" },
    ["this is not a link; write [text](https://address), with %20 for a space"] = { "()%]%(https?:" },
    ["this footnote has no text; write [^1] here, and a line that begins with [^1]:"] =
        { "()%[%^%d+%]" },
    ["no line gives this link's address, as '[label]: https://address' does; write \\[ for the sign"] =
        { "%s()%[%a%a%a[%a ]*%]%[%w*%]" },
    ["these marks are never closed; leave no space just inside them, or put \\ before each"] =
        { "%s()%*%*[^%s*]", "%s()~~%a" },
    ["this line does not make a table; it needs as many cells as the line above it"] =
        { "\n()[ :|-]*%-%-[ :]*|[ :|-]*\n" },
    ["HTML has no such entity; write \\& for the sign"] = { "()&%a%w+;" },
    ["a heading needs a space after its #"] = { "\n()##+%u%l%l", "\n()#Input\n", "\n()#Output\n" },
    ["this is some other site's markup, which judges would show as text; remove it, or put \\ " ..
        "before its first sign"] = { "\n():::*[ %a]:?", "\n()%[!%u+%]", "\n()%[TOC%]\n", "(){width *=" },
    [TEX] = { "()\\%a+{", "[^%w:.%%\\\1]()\\%a%a%a", "()\\[lg]e%A", "()\\ne%A", "()\\to%A" },
}

local function check_run(text, scan, source)
    -- An escaped sign is no markup.
    local run = "\n" .. text:gsub("[%p]" .. marks.ESCAPED, "\1"):gsub("&(%w+;)\1", "&%1") .. "\n"
    run = run:gsub("(&%a%w+)\1", "%1;")
    local first, advice = math.huge, nil
    for each, patterns in pairs(slips) do
        for _, pattern in ipairs(patterns) do
            local at = run:match(pattern)
            if at and (at < first or (at == first and each < advice)) then first, advice = at, each end
        end
    end
    if advice then source:fail(marks.as_written(run:sub(first), scan), "%s", advice) end
end

function M.check(blocks, scan, source)
    blocks:walk { Inlines = function(nodes)
        local run = {}
        for i = 1, #nodes + 1 do
            local kind = nodes[i] and nodes[i].t
            local text = kind == "Str" and nodes[i].text or ({ Space = " ", SoftBreak = "\n" })[kind or ""]
            run[#run + 1] = text or "\2"
        end
        check_run(table.concat(run):sub(1, -2), scan, source)
    end }
    for _, formula in ipairs(scan.formulas) do
        local script = formula.tex:match("[^\\][_^]%d%d")
        if script then
            source:warn(formula.written, "this takes only the first digit after %s; for all, put them " ..
                "between { and }", script:sub(2, 2))
        end
    end
end

local doubts = {
    { "\n(%%[^\n]*)", "this line is shown; a comment is written <!-- so -->" },
    { "%a[%a.](~%w[^\n]*)", "this ~ is shown; a space that never breaks is written &nbsp;" },
    { "| *([<^] *|[^\n]*)", "cells cannot be merged, so this sign is shown; repeat the cell's text, " ..
        "or put \\ before it" },
    { "\n([#.*@%u]*[#.][#.][#.*@%u]*\n[#.*@%u][#.*@%u][#.*@%u]+)\n",
        "these lines are joined into one; put a line of ``` above and below them" },
    { "\n(%d+ %d[%d ]*\n%d+ %d[%d ]*)\n",
        "these lines are joined into one; put a line of ``` above and below them" },
}

-- `prose` is marked Markdown with no code block.
function M.warn(prose, source)
    local text = "\n" .. prose:gsub("<!%-%-.-%-%->", ""):gsub("`[^`\n]*`", "`"):gsub("https?://%S*", "") .. "\n"
    for _, doubt in ipairs(doubts) do
        local quotation = text:match(doubt[1])
        if quotation then source:warn(quotation, "%s", doubt[2]) end
    end
end

return M
