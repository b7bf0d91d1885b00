-- DMOJ's Markdown: formulas stand between ~ signs, and its editor refuses curly quotes, the Unicode minus
-- and ligatures.

local markdown = require "write.markdown"

local refused = { ["“"] = '"', ["”"] = '"', ["‘"] = "'", ["’"] = "'", ["−"] = "-", ["ﬀ"] = "ff", ["ﬁ"] = "fi",
    ["ﬂ"] = "fl", ["ﬃ"] = "ffi", ["ﬄ"] = "ffl" }

return { target = markdown.dialect {
    formula_mark = "~",
    -- It lacks some of CommonMark's escapes, and takes \[ for a formula.
    signs = "[%[%]<$~]",
    escape = function(sign) return sign == "~" and "\\~" or "&#" .. sign:byte() .. ";" end,
    finish = function(text) return (text:gsub("[\226\239][\128-\191][\128-\191]", refused)) end,
} }
