// Push!!: floods the states that each number of pushes reaches.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func fewestPushes(cells []int, width, box, player, target int) int {
	seen := make([]bool, len(cells)*len(cells))
	layer := [][2]int{{box, player}}
	for pushes := 0; len(layer) > 0; pushes++ {
		var next [][2]int
		for i := 0; i < len(layer); i++ {
			box, player := layer[i][0], layer[i][1]
			if cells[box] == 1 || cells[player] == 1 || seen[box*len(cells)+player] {
				continue
			}
			if box == target {
				return pushes
			}
			seen[box*len(cells)+player] = true
			for _, step := range []int{1, -1, width, -width} {
				if player+step == box {
					next = append(next, [2]int{box + step, box})
				} else {
					layer = append(layer, [2]int{box, player + step})
				}
			}
		}
		layer = next
	}
	return -1
}

func main() {
	input := bufio.NewReader(os.Stdin)
	var columns, rows int
	for fmt.Fscan(input, &columns, &rows); columns > 0; fmt.Fscan(input, &columns, &rows) {
		width := columns + 2
		cells := make([]int, width*(rows+2))
		for i := range cells {
			cells[i] = 1
		}
		var where [5]int
		for i := 0; i < rows*columns; i++ {
			cell := (i/columns+1)*width + i%columns + 1
			fmt.Fscan(input, &cells[cell])
			where[cells[cell]] = cell
		}
		fmt.Println(fewestPushes(cells, width, where[2], where[4], where[3]))
	}
}
