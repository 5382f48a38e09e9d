package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"
	"github.com/guptarohit/asciigraph"

	"invader/internal/names"
)

const (
	pageWidth   = 80
	chartWidth  = 55
	chartHeight = 8
	barWidth    = 40
	nbsp        = "\u00a0" // keeps a name with its number when a list is wrapped
)

// page is a report being written.
type page struct{ strings.Builder }

func (p *page) heading(text string) { fmt.Fprintf(p, "\n%s\n", text) }

// wrapped writes words, indented and wrapped to the page.
func (p *page) wrapped(indent, text string) {
	line := indent
	for word := range strings.SplitSeq(text, " ") {
		if line != indent && ansi.StringWidth(line+word) > pageWidth {
			p.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += strings.ReplaceAll(word, nbsp, " ") + " "
	}
	p.WriteString(strings.TrimRight(line, " ") + "\n")
}

func (p *page) list(title string, items []string) {
	var unbroken []string
	for _, item := range items {
		unbroken = append(unbroken, strings.ReplaceAll(item, " ", nbsp))
	}
	p.heading(title)
	p.wrapped("  ", cmp.Or(strings.Join(unbroken, ", "), "none"))
}

func (p *page) totals(title string, counts []Count) {
	var items []string
	for _, c := range counts {
		items = append(items, fmt.Sprintf("%s: %d", c.Name, c.Count))
	}
	p.list(title, items)
}

// columns writes rows whose cells are parted by tabs.
func (p *page) columns(rows []string) {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, "  "+row)
	}
	_ = w.Flush() // a Builder cannot fail
	p.indented("", table.String())
}

func (p *page) indented(indent, text string) {
	for line := range strings.Lines(text) {
		p.WriteString(indent + strings.TrimRight(line, " \n") + "\n")
	}
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func (e Estimate) span() string { return fmt.Sprintf("%.1f to %.1f", 100*e.Low, 100*e.High) }

// Text is the report for a terminal. With rows, it lists the count of every table row.
func (r *Report) Text(rows bool) string {
	p := &page{}
	played := names.Count(int(r.Games), "simulated game", "simulated games")
	variant := strings.Join(append([]string{r.Name}, r.Options...), ", ")
	p.wrapped("", fmt.Sprintf("%s, %s: %s (%d to %d) from seed %d, played by %s.",
		r.book.Name, variant, played, r.First, r.First+int(r.Games)-1, r.Seed, r.Skill))
	if r.Interrupted {
		p.wrapped("", "The run was interrupted. These are the games that had been played.")
	}
	switch {
	case r.Games == 0:
	case r.Others != nil:
		r.writeComparison(p)
	case r.book.HasBoard():
		r.writeResults(p)
		r.writeStandings(p)
		r.writeDecided(p)
		r.writePlay(p)
		r.writeOperations(p)
		r.writeFirings(p, rows)
		r.writeWritten(p, rows)
	default:
		r.writeResults(p)
		r.writeDecided(p)
		p.heading(fmt.Sprintf("A game lasts %.1f turns.", ratio(r.Cards, r.Games)))
		r.writeWritten(p, rows)
	}
	for _, s := range r.Summaries() {
		s.writeBreaks(p)
	}
	return p.String()
}

func (s Speed) String() string {
	seconds := max(s.Elapsed.Seconds(), 1e-9)
	return fmt.Sprintf("%.2f s on %s: %.0f games and %.2f million steps a second.",
		seconds, names.Count(s.Workers, "worker", "workers"), float64(s.Games)/seconds, float64(s.Steps)/seconds/1e6)
}

func (r *Report) writeComparison(p *page) {
	p.heading("The player's wins on the same seeds, with 95% intervals")
	wins := []string{"\twins\tinterval\tdifference\tinterval"}
	boards := true
	for i, s := range r.Summaries() {
		change := "\t"
		if i > 0 {
			d := r.Others[i-1].Difference
			change = fmt.Sprintf("%+.1f\t%+.1f to %+.1f", 100*d.Value, 100*d.Low, 100*d.High)
		}
		wins = append(wins, fmt.Sprintf("%s\t%s\t%s\t%s", s.Name, percent(s.WinRate.Value), s.WinRate.span(), change))
		boards = boards && s.book.HasBoard()
	}
	p.columns(wins)
	r.compareEndings(p)
	if boards {
		r.compareBoards(p)
		return
	}
	lengths := []string{"\tturns"}
	for _, s := range r.Summaries() {
		lengths = append(lengths, fmt.Sprintf("%s\t%.1f", s.Name, ratio(s.Cards, s.Games)))
	}
	p.heading("The mean game")
	p.columns(lengths)
}

func (r *Report) compareBoards(p *page) {
	play := []string{r.book.Words.Say("\tbattles\tidle\tfirst attack\tdecided\t{depleted}\t{invader} {bases}")}
	var factions []string
	for _, s := range r.Summaries() {
		play = append(play, fmt.Sprintf("%s\t%.1f\t%s\tround %.1f\tround %.1f\t%.1f\t%.1f",
			s.Name, ratio(s.Battles, s.Games), percent(ratio(s.IdleOrders, s.Orders)),
			s.FirstAttack, s.MeanDecided, s.Depleted, s.Bases))
		row := s.Name
		for _, faction := range s.Factions {
			row += "\t" + faction.Name + " " + percent(faction.WinRate.Value)
		}
		factions = append(factions, row)
	}
	p.heading(r.book.Words.Say("By {faction}"))
	p.columns(factions)
	p.heading("The mean game")
	p.columns(play)
}

func (s *Summary) writeResults(p *page) {
	p.heading(fmt.Sprintf("The player wins %s (95%% interval %s).", percent(s.WinRate.Value), s.WinRate.span()))
	if u := s.Undecided; u != nil && u.Games > 0 {
		p.wrapped("", fmt.Sprintf("The player loses %s, and %s are undecided after round %d.",
			s.share(s.Games-s.Wins-s.Broken-u.Games), s.share(u.Games), u.Round))
	}
	if s.book.HasBoard() {
		s.writeShares(p, "By {faction}", s.Factions)
		s.writeShares(p, "By {planet} on the table", s.Planets)
	}
	s.writeEndings(p)
}

func (s *Summary) writeShares(p *page, title string, shares []Share) {
	p.heading(s.book.Words.Say(title))
	rows := []string{"\tgames\twins\tinterval"}
	for _, share := range shares {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%6s\t%s",
			share.Name, share.Games, percent(share.WinRate.Value), share.WinRate.span()))
	}
	p.columns(rows)
}

func (s *Summary) writeStandings(p *page) {
	s.chart(p, "The player's {points} by round (mean of the games still going)",
		func(r Round) float64 { return r.Points })
	s.chart(p, "{Invader} strength by round (the price of their {units} in play)",
		func(r Round) float64 { return r.Invaders })
}

func (s *Summary) writeDecided(p *page) {
	if s.MeanDecided == 0 {
		return
	}
	p.heading(fmt.Sprintf("The round in which the game was decided (mean %.1f)", s.MeanDecided))
	var most int64
	for _, r := range s.Rounds {
		most = max(most, r.Decided)
	}
	var rows []string
	for _, r := range s.Rounds {
		if r.Decided > 0 {
			bar := strings.Repeat("█", int(max(1, barWidth*r.Decided/most)))
			rows = append(rows, fmt.Sprintf("%2d\t%6s\t%s", r.Round, percent(ratio(r.Decided, s.Games)), bar))
		}
	}
	p.columns(rows)
}

func (s *Summary) chart(p *page, title string, value func(Round) float64) {
	var series []float64
	for _, r := range s.Rounds {
		if r.Games > 0 {
			series = append(series, value(r))
		}
	}
	if len(series) == 0 {
		return
	}
	p.heading(s.book.Words.Say(title))
	if len(series) == 1 || slices.Max(series) == 0 {
		p.wrapped("  ", fmt.Sprintf("%.1f in every round played", series[0]))
		return
	}
	chart := asciigraph.Plot(series, asciigraph.Width(chartWidth), asciigraph.Height(chartHeight),
		asciigraph.LowerBound(0), asciigraph.Precision(1),
		asciigraph.XAxisRange(1, float64(len(series))), asciigraph.XAxisTickCount(ticks(len(series))))
	p.indented(" ", chart)
}

// ticks is the most marks, up to 12, that all fall on whole rounds.
func ticks(rounds int) int {
	gaps := min(rounds-1, 11)
	for (rounds-1)%gaps != 0 {
		gaps--
	}
	return gaps + 1
}

// perGame lists what happened at all, with its mean.
func (s *Summary) perGame(p *page, title string, counts []Count) {
	var items []string
	for _, c := range counts {
		if mean := ratio(c.Count, s.Games); mean >= 0.005 {
			items = append(items, fmt.Sprintf("%s %.2f", c.Name, mean))
		} else if c.Count > 0 {
			items = append(items, c.Name+" <0.01")
		}
	}
	if items != nil {
		p.list(s.book.Words.Say(title), items)
	}
}

func (s *Summary) writePlay(p *page) {
	p.heading("In a game")
	p.wrapped("  ", s.book.Words.Say("%.1f %s, %.1f battles and %.1f {invader} orders, of which %s did nothing.",
		ratio(s.Cards, s.Games), s.cardsName(), ratio(s.Battles, s.Games), ratio(s.Orders, s.Games),
		percent(ratio(s.IdleOrders, s.Orders))))
	p.wrapped("  ", s.book.Words.Say("The first attack on the player comes in round %.1f. "+
		"At the end %.1f {areas} are {depleted}, and the {invaders} have %.1f {bases}.",
		s.FirstAttack, s.Depleted, s.Bases))
	s.perGame(p, "Why a part of an order did nothing, a game", s.Nothings)
	s.perGame(p, "{Units} built by {invaders}, a game", s.Built)
	s.perGame(p, "{Units} fielded by the player, a game", s.Bought)
}

func (s *Summary) writeFirings(p *page, rows bool) {
	s.perGame(p, "Events, a game", s.Events)
	s.perGame(p, "Rules fired, a game", s.Rules)
	var unfiredRows []string
	for _, t := range s.Tables {
		if rows {
			p.totals("Rows fired in all: "+t.Name, t.Rows)
		}
		if none := unfired(t.Rows); len(none) == len(t.Rows) {
			unfiredRows = append(unfiredRows, t.Name+" (all)")
		} else if none != nil {
			unfiredRows = append(unfiredRows, t.Name+" "+strings.Join(none, "/"))
		}
	}
	p.list("Rules that never fired", s.Never.Rules)
	p.list("Table rows that never fired (--rows counts them all)", unfiredRows)
	p.list(s.book.Words.Say("{Units} that no {invader} built"), s.Never.Units)
}

func (s *Summary) writeBreaks(p *page) {
	if s.Broken == 0 {
		return
	}
	p.heading(fmt.Sprintf("%s broke an invariant (%s).", names.Count(int(s.Broken), "game", "games"), s.Name))
	for _, b := range s.Breaks {
		p.heading(strings.Join(b.Script, "\n"))
	}
}
