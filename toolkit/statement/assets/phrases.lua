-- The words that pushkit adds to a statement, and the headings that it knows, by language.

local M = {}

local english = {
    problem = "Problem %s", problems = "Problems", figure = "Figure", table = "Table",
    time_limit = "Time limit", memory_limit = "Memory limit", one_second = "1 second",
    seconds = "%s seconds", input_file = "Input file", output_file = "Output file",
    fact = "%s: %s.", space = " ", comma = ", ", point = ".",
    input = "Input", output = "Output", interaction = "Interaction", notes = "Notes",
    scoring = "Scoring", subtasks = "Subtasks", subtask = "Subtask", points = "Points",
    constraints = "Constraints", needs = "This subtask counts only if you also pass %s.",
    sample_input = "Sample input %s", sample_output = "Sample output %s",
    sample_dialogue = "Sample interaction %s", read = "Read", write = "Write", pass = "Pass %s",
    broken_line = "A line that ends in ↩ goes on in the next one; the two are one line.",
}

local others = {}

others.zh = {
    problem = "题目 %s", problems = "题目", figure = "图", table = "表",
    time_limit = "时间限制", memory_limit = "内存限制", one_second = "1 秒",
    seconds = "%s 秒", input_file = "输入文件", output_file = "输出文件",
    fact = "%s：%s。", space = "", comma = "、",
    input = "输入格式", output = "输出格式", interaction = "交互方式", notes = "说明",
    scoring = "评分方式", subtasks = "子任务", subtask = "子任务", points = "分值",
    constraints = "限制", needs = "须同时通过 %s，本子任务才能得分。",
    sample_input = "样例输入 %s", sample_output = "样例输出 %s",
    sample_dialogue = "交互样例 %s", read = "读入", write = "输出", pass = "第 %s 轮",
    broken_line = "行末的 ↩ 表示该行尚未结束，与下一行同属一行。",
}

others.ru = {
    problem = "Задача %s", problems = "Задачи", figure = "Рис.", table = "Таблица",
    time_limit = "Ограничение по времени", memory_limit = "Ограничение по памяти",
    one_second = "1 с", seconds = "%s с", input_file = "Входной файл",
    output_file = "Выходной файл", point = ",",
    input = "Входные данные", output = "Выходные данные",
    interaction = "Протокол взаимодействия", notes = "Примечание",
    scoring = "Система оценки", subtasks = "Подзадачи", subtask = "Подзадача",
    points = "Баллы", constraints = "Ограничения",
    needs = "Эта подзадача засчитывается, только если пройдены также %s.",
    sample_input = "Пример ввода %s", sample_output = "Пример вывода %s",
    sample_dialogue = "Пример взаимодействия %s", read = "Чтение", write = "Вывод",
    pass = "Запуск %s",
    broken_line = "Строка, которая кончается знаком ↩, продолжается в следующей.",
}

others.sv = {
    problems = "Problem", figure = "Figur", table = "Tabell",
    time_limit = "Tidsgräns", memory_limit = "Minnesgräns", one_second = "1 sekund",
    seconds = "%s sekunder", input_file = "Indatafil", output_file = "Utdatafil", point = ",",
    input = "Indata", output = "Utdata", interaction = "Interaktion", notes = "Kommentarer",
    scoring = "Poängsättning", subtasks = "Deluppgifter", subtask = "Deluppgift", points = "Poäng",
    constraints = "Gränser", needs = "Deluppgiften räknas bara om du också klarar %s.",
    sample_input = "Exempelindata %s", sample_output = "Exempelutdata %s",
    sample_dialogue = "Exempelinteraktion %s", read = "Läs", write = "Skriv", pass = "Körning %s",
    broken_line = "En rad som slutar med ↩ fortsätter på nästa; de är en och samma rad.",
}

others.fr = {
    problem = "Problème %s", problems = "Problèmes", table = "Tableau",
    time_limit = "Limite de temps", memory_limit = "Limite de mémoire", one_second = "1 seconde",
    seconds = "%s secondes", input_file = "Fichier d’entrée", output_file = "Fichier de sortie",
    fact = "%s\u{A0}: %s.", point = ",",
    input = "Entrée", output = "Sortie", notes = "Remarques",
    scoring = "Barème", subtasks = "Sous-tâches", subtask = "Sous-tâche",
    constraints = "Contraintes", needs = "Cette sous-tâche ne compte que si vous réussissez aussi %s.",
    sample_input = "Exemple d’entrée %s", sample_output = "Exemple de sortie %s",
    sample_dialogue = "Exemple d’interaction %s", read = "Lire", write = "Écrire", pass = "Passe %s",
    broken_line = "Une ligne qui finit par ↩ continue à la suivante\u{A0}; les deux n’en font qu’une.",
}

others.de = {
    problem = "Aufgabe %s", problems = "Aufgaben", figure = "Abbildung", table = "Tabelle",
    time_limit = "Zeitlimit", memory_limit = "Speicherlimit", one_second = "1 Sekunde",
    seconds = "%s Sekunden", input_file = "Eingabedatei", output_file = "Ausgabedatei", point = ",",
    input = "Eingabe", output = "Ausgabe", interaction = "Interaktion", notes = "Hinweise",
    scoring = "Bewertung", subtasks = "Teilaufgaben", subtask = "Teilaufgabe", points = "Punkte",
    constraints = "Einschränkungen", needs = "Diese Teilaufgabe zählt nur zusammen mit %s.",
    sample_input = "Beispieleingabe %s", sample_output = "Beispielausgabe %s",
    sample_dialogue = "Beispielinteraktion %s", read = "Lesen", write = "Schreiben",
    pass = "Durchlauf %s",
    broken_line = "Eine Zeile, die mit ↩ endet, geht in der nächsten weiter.",
}

-- Those of "zh" for "zh-CN", and the English ones for a language that is not known.
function M.of(language)
    return setmetatable(others[language:match("^%a*")] or {}, { __index = english })
end

function M.knows(language) return language:match("^%a*") == "en" or others[language:match("^%a*")] ~= nil end

function M.duration(phrases, ms)
    if ms == 1000 then return phrases.one_second end
    local number = ("%d.%03d"):format(ms // 1000, ms % 1000):gsub("%.?0*$", "")
    return phrases.seconds:format((number:gsub("%.", phrases.point)))
end

function M.size(bytes)
    for _, unit in ipairs { "B", "KiB" } do
        if bytes % 1024 ~= 0 then return ("%d %s"):format(bytes, unit) end
        bytes = bytes // 1024
    end
    return ("%d MiB"):format(bytes)
end

local headings = {}
for kind, titles in pairs {
    description = "description|statement|legend|problem description|problem statement|描述|" ..
        "题目描述|問題描述|问题描述|題目描述",
    input = "input|input format|input specification|输入|輸入|输入格式|輸入格式|输入描述|輸入描述|" ..
        "输入说明|輸入说明|indata|inddata|entrée|eingabe|invoer|entrada|inntak|входные данные|" ..
        "формат входных данных",
    output = "output|output format|output specification|输出|輸出|输出格式|輸出格式|输出描述|" ..
        "輸出描述|输出说明|輸出说明|utdata|uddata|sortie|ausgabe|uitvoer|salida|saída|úttak|" ..
        "выходные данные|формат выходных данных",
    interaction = "interaction|interaction protocol|interaktion|交互方式|протокол взаимодействия",
    subtasks = "subtask|subtasks|子任务|子任務|deluppgifter|sous-tâches|teilaufgaben|подзадачи",
    scoring = "scoring|grading|points|评分方式|poängsättning|pointsætning|stigagjöf|barème|" ..
        "bewertung|система оценки",
    sample = "sample|samples|example|examples|sample input|sample output|example input|" ..
        "example output|样例|样例输入|样例输出|输入样例|输出样例|输入输出样例",
    notes = "note|notes|hint|hints|提示|说明|примечание|kommentarer|remarques|hinweise",
} do
    for title in titles:gmatch("[^|]+") do headings[title] = kind end
end

-- What a heading in any known language opens, or nil.
function M.heading_kind(title)
    local words = pandoc.text.lower(title):gsub("\u{FF1A}", ""):gsub("\u{3010}", ""):gsub("\u{3011}", "")
    words = words:gsub("^[%s%p]+", ""):gsub("[%s%p]+$", "")
    local unnumbered = headings[(words:gsub("[%s%p%d]+$", ""))]
    return headings[words] or (unnumbered == "sample" and unnumbered or nil)
end

return M
