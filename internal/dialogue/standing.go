package dialogue

import (
	"fmt"
	"slices"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/narrate"
)

// Standing is the round, the card and the score, as far as the game has them.
func Standing(v narrate.Voice) []string {
	round := fmt.Sprint("Round ", v.Round)
	if v.LastRound > 0 {
		round += fmt.Sprint("/", v.LastRound)
	}
	counts, dealt := []string{round}, fmt.Sprintf(" %d/%d", v.Dealt, v.OrdersPerRound)
	if v.HasDeck() {
		counts = append(counts, "Card"+dealt)
	} else if v.OrdersPerRound > 1 {
		counts = append(counts, "Turn"+dealt)
	}
	if !v.HasBoard() {
		return counts
	}
	score := fmt.Sprint(v.Score)
	if v.Target > 0 {
		score += fmt.Sprint("/", v.Target)
	}
	score += " " + v.Resources[board.Points].Symbol
	if gain := v.Points(v.Scoring()); !v.Over() {
		score += fmt.Sprintf(" (+%d)", gain)
	}
	counts = append(counts, score)
	if v.EndsByCards() {
		counts = append(counts, fmt.Sprintf("End %d/%d", v.Ends, v.EndCards))
	}
	if v.Own.Events.Kept {
		counts = append(counts, fmt.Sprint("Events ", v.Own.Events.Drawn))
	}
	if v.Shield && !v.Worked() {
		counts = append(counts, v.Say("{Shield}"))
	}
	return counts
}

// Commanded lists the sides that have a commander, the invaders first.
func (v *View) Commanded() []board.Side {
	if !v.Voice.HasBoard() {
		return nil
	}
	sides := append(slices.Collect(v.Voice.Sides.All()), board.Player)
	return slices.DeleteFunc(sides, func(side board.Side) bool { return staff.Commander(v.Game, side) == nil })
}
