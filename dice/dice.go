// Package dice holds the game's chance: seeded streams, dice with exact odds, and decks.
//
// A stream is one sequence of random numbers, and luck is a game's streams, one for each use.
package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Limits on a roll, which keep exact odds well inside an int.
const (
	MaxCount = 4
	MaxSides = 100
)

// Dice is a handful of like dice, such as 2d6.
type Dice struct{ Count, Sides int }

// Parse reads "2d6" or "d8".
func Parse(text string) (Dice, bool) {
	count, sides, found := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "d")
	if count == "" {
		count = "1"
	}
	c, countErr := strconv.Atoi(count)
	s, sidesErr := strconv.Atoi(sides)
	ok := found && countErr == nil && sidesErr == nil && c >= 1 && c <= MaxCount && s >= 2 && s <= MaxSides
	return Dice{c, s}, ok
}

func (d Dice) String() string {
	if d.Count == 1 {
		return fmt.Sprintf("d%d", d.Sides)
	}
	return fmt.Sprintf("%dd%d", d.Count, d.Sides)
}

// Min is the lowest total.
func (d Dice) Min() int { return d.Count }

// Max is the highest total.
func (d Dice) Max() int { return d.Count * d.Sides }

// Totals is how many different totals there are.
func (d Dice) Totals() int { return d.Max() - d.Min() + 1 }

// Roll throws the dice and adds them up.
func (d Dice) Roll(s *Stream) int {
	total := d.Count
	for range d.Count {
		total += s.Intn(d.Sides)
	}
	return total
}

// Ways counts the throws that give each total, from Min up, and all throws.
func (d Dice) Ways() (ways []int, all int) {
	ways, all = []int{1}, 1
	for range d.Count {
		next := make([]int, len(ways)+d.Sides-1)
		for total, n := range ways {
			for face := range d.Sides {
				next[total+face] += n
			}
		}
		ways, all = next, all*d.Sides
	}
	return ways, all
}
