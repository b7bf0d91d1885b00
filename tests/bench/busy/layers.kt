// Push!!: floods the states that each number of pushes reaches.
fun fewestPushes(cells: IntArray, width: Int, start: Pair<Int, Int>, target: Int): Int {
    val seen = BooleanArray(cells.size * cells.size)
    var layer = java.util.ArrayDeque(listOf(start))
    var pushes = 0
    while (layer.isNotEmpty()) {
        val next = java.util.ArrayDeque<Pair<Int, Int>>()
        while (layer.isNotEmpty()) {
            val (box, player) = layer.pop()
            if (cells[box] == 1 || cells[player] == 1 || seen[box * cells.size + player]) continue
            if (box == target) return pushes
            seen[box * cells.size + player] = true
            for (step in intArrayOf(1, -1, width, -width))
                if (player + step == box) next.add(box + step to box)
                else layer.add(box to player + step)
        }
        layer = next
        pushes++
    }
    return -1
}

fun main(arguments: Array<String>) {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    while (true) {
        val columns = words.nextToken().toInt()
        val rows = words.nextToken().toInt()
        if (columns == 0) return
        val width = columns + 2
        val cells = IntArray(width * (rows + 2)) { 1 }
        for (row in 1..rows)
            for (column in 1..columns) cells[row * width + column] = words.nextToken().toInt()
        println(fewestPushes(cells, width, cells.indexOf(2) to cells.indexOf(4), cells.indexOf(3)))
    }
}
