package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
)

// write is the order of a report's sections.
func (w *writer) write() *document {
	w.writeHead(w.Skill)
	switch {
	case w.Games == 0:
	case w.Others != nil:
		w.writeComparison()
	default:
		w.writeLead()
		w.writeSearch()
		w.writeShortSight()
		w.writeBreakdowns(&w.Summary)
		asked := w.Solved != nil || w.By != nil
		if asked && w.detail == Brief {
			w.writeEndings()
		} else {
			w.writeGames()
		}
	}
	for _, s := range w.Summaries() {
		w.writeBreaks(s)
	}
	return &w.document
}

func (w *writer) writeHead(player string) {
	t := &w.Sums.Terms
	setup := []string{w.Name}
	if t.Player != "" {
		setup = append(setup, "as "+t.Player)
	}
	if t.Leader != "" {
		setup = append(setup, "led by "+t.Leader)
	}
	if t.Planets != nil {
		setup = append(setup, "on "+strings.Join(t.Planets, ","))
	}
	if w.From != "" {
		setup = append(setup, "from "+w.From)
	}
	w.Title = w.legend.Title
	w.About = fmt.Sprintf("%s: %s (%d to %d) from seed %d, played by %s.",
		strings.Join(append(setup, w.Options...), ", "), names.Count(int(w.Games), "simulated game", "simulated games"),
		w.First, w.First+int(w.Games)-1, w.Seed, player)
	if w.legend.Aimless && player == w.Skill && w.Skill != string(game.Random) {
		w.About += " It takes the pack's actions at random, as [game] has no standing to go by."
	}
	if guessed := w.legend.Guessed; guessed != nil {
		w.About += " It answers " + fewOf(guessed) + " at random; a question's `simulated` can say how."
	}
	for _, s := range w.Summaries() {
		for _, why := range s.legend.Banked {
			if w.Others != nil {
				why = s.Name + ": " + why
			}
			w.About += " " + why
		}
	}
	if w.Interrupted {
		w.About += " The run was interrupted. These are the games that had been played."
	}
}

func (w *writer) writeLead() {
	w.Gauge = &bar{Estimate: w.WinRate}
	w.Lead = []string{fmt.Sprintf("The player wins %s (95%% interval %s).", percent(w.WinRate.Value), w.WinRate.span())}
	if u := w.Undecided; u != nil && u.Games > 0 {
		w.Lead = append(w.Lead, fmt.Sprintf("The player loses %s, and %s are undecided after round %d.",
			w.share(w.Games-w.Wins-w.Broken-u.Games), w.share(u.Games), u.Round))
	}
}

// writeShortSight keeps a game that takes planning from passing for one that cannot be won.
func (w *writer) writeShortSight() {
	if w.legend.Acts && w.Skill == string(game.Steady) && w.WinRate.High < tooHard {
		w.Lead = append(w.Lead, "Steady looks only one action ahead. Try --skill expert --games 50, which plans.")
	}
}

// writeGames tells how one variant's games went.
func (w *writer) writeGames() {
	board, full := w.legend.Board, w.detail > Brief
	w.writeEndings()
	if len(w.Factions) > 1 || board && full {
		w.writeShares("By {faction}", w.Factions)
	}
	if board {
		w.writeChart(pointsTitle, w.byRound("", func(r Round) float64 { return r.Points }))
	}
	if board && full {
		w.writeChart("{Invader} strength by round (the price of their {units} in play)",
			w.byRound(w.words.Say("the {invaders}"), func(r Round) float64 { return r.Invaders }),
			w.byRound("the player", func(r Round) float64 { return r.Player }))
		w.writeShares("By {planet} on the table", w.Planets)
	}
	if !board && full {
		w.writeChart(stillGoingTitle, w.stillGoing())
	}
	if !board || full {
		w.writeDecided()
	}
	w.writePlay()
	w.writeWritten()
	if board && full {
		w.writeOperations()
		w.writeFirings()
	}
	w.writeUnfired()
}

func (w *writer) writeEndings() {
	endings := w.Endings
	if w.detail == Brief && len(endings) > w.room+1 {
		endings = slices.SortedStableFunc(slices.Values(endings), func(a, b Ending) int {
			return cmp.Compare(b.Count, a.Count)
		})
	}
	s := w.add("How the games end")
	s.Table = &table{Rows: w.cut(w.endingRows(endings), w.room, 0)}
	if u := w.Undecided; u != nil && u.Games > 0 {
		s.Says = []string{"An undecided game is neither a win nor a loss. --rounds N plays longer ones."}
	}
}

func (s *Summary) endingRows(endings []Ending) (rows []row) {
	for _, e := range endings {
		b := plainBar(ratio(e.Count, s.Games))
		b.Loss = !strings.HasPrefix(e.text, "won")
		rows = append(rows, row{Cells: []string{e.text, s.share(e.Count)}, Bar: b})
	}
	return rows
}

func (w *writer) writeShares(title string, shares []Share) {
	var rows []row
	for _, share := range shares {
		rows = append(rows, rateRow(share.Name, share.Rate))
	}
	w.add(title).Table = rateTable("", w.WinRate.Value, w.cut(rows, w.room, 0))
}

func (s *Summary) byRound(name string, value func(Round) float64) line {
	l := line{Name: name}
	for _, r := range s.Rounds {
		if r.Games > 0 {
			l.First, l.Values = cmp.Or(l.First, r.Round), append(l.Values, value(r))
		}
	}
	return l
}

const (
	pointsTitle     = "The player's {points} by round (mean of the games still going)"
	stillGoingTitle = "Of 100 games, how many last through each round"
)

func (s *Summary) stillGoing() line {
	return s.byRound(s.Name, func(r Round) float64 { return 100 * ratio(r.Games, s.Games) })
}

func (w *writer) writeChart(title string, lines ...line) {
	switch values := lines[0].Values; {
	case len(values) == 0:
	case len(values) == 1 || slices.Max(values) == 0:
		w.add(title).Says = []string{fmt.Sprintf("%.1f in every round played", values[0])}
	default:
		w.add(title).Chart = &chart{lines}
	}
}

// writeDecided groups the rounds if they are many.
func (w *writer) writeDecided() {
	rounds := slices.DeleteFunc(slices.Clone(w.Rounds), func(r Round) bool { return r.Decided == 0 })
	if len(rounds) == 0 {
		return
	}
	first, last, width := rounds[0].Round, rounds[len(rounds)-1].Round, 1
	if w.detail == Brief || w.page {
		width = (last-first)/w.room + 1
	}
	counts := make([]int64, (last-first)/width+1)
	for _, r := range rounds {
		counts[(r.Round-first)/width] += r.Decided
	}
	t := &table{drawn: true}
	for i, n := range counts {
		name := names.Span(first+i*width, min(last, first+(i+1)*width-1))
		if n > 0 {
			t.Rows = append(t.Rows, row{Cells: []string{name, w.share(n)}, Bar: plainBar(ratio(n, slices.Max(counts)))})
		}
	}
	w.add("The round in which the game was decided (mean %.1f)", w.MeanDecided).Table = t
}

func (w *writer) writeBreaks(of *Summary) {
	if of.Broken == 0 {
		return
	}
	s := w.add("%s broke an invariant (%s).", names.Count(int(of.Broken), "game", "games"), of.Name)
	s.Wide = true
	for _, b := range of.Breaks {
		s.Script = append(append(s.Script, ""), b.Script...)
	}
}
