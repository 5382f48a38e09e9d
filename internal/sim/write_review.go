package sim

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/game"
)

// Text is the review for a terminal.
func (r *Review) Text(detail Detail) string { return r.report.text(detail, r.write) }

// HTML is the review as a page.
func (r *Review) HTML(detail Detail) ([]byte, error) { return r.report.html(detail, r.write) }

func (r *Review) write(w *writer) *document {
	w.writeHead("each skill")
	if r.Games == 0 {
		return &w.document
	}
	expert, random := r.of(game.Expert), r.of(game.Random)
	w.Gauge = &bar{Estimate: expert.WinRate}
	w.Lead = []string{fmt.Sprintf("Good play wins %s, and random play %s.",
		percent(expert.WinRate.Value), percent(random.WinRate.Value))}
	r.writeSkills(w)
	if !r.endless {
		r.writeSuspense(w)
	}
	r.writeChoices(w)
	s := w.add("Findings")
	s.Wide = true
	for _, f := range r.Findings {
		s.Says = append(s.Says, f.Text)
	}
	if s.Says == nil {
		s.Says = []string{"Nothing stands out by more than chance could explain."}
	}
	if w.page { // which has every choice, and would bury them
		w.Sections = slices.Insert(w.Sections[:len(w.Sections)-1], 0, s)
	}
	return &w.document
}

func (r *Review) writeSkills(w *writer) {
	t := &table{Head: []string{"", "wins", "interval", "behind", "interval"}, Mark: r.of(game.Expert).WinRate.Value}
	for i, p := range r.Players {
		if p.Plan != "" && r.Players[i-1].Plan == "" {
			t.Rows = append(t.Rows, row{Cells: []string{"expert, held to a plan"}, Heading: true})
		}
		cells := []string{cmp.Or(p.Plan, string(p.Skill)), percent(p.WinRate.Value), p.WinRate.span(), "", ""}
		if p.Plan != "" || p.Skill != game.Expert {
			cells[3], cells[4] = fmt.Sprintf("%.1f", 100*p.Behind.Value), p.Behind.span()
		}
		t.Rows = append(t.Rows, row{Cells: cells, Bar: &bar{Estimate: p.WinRate}})
	}
	s := w.add("How much does skill matter? (points behind expert, on the same seeds)")
	s.Table, s.Wide = t, true
}

var quarterNames = [...]string{"1st quarter", "2nd quarter", "3rd quarter", "4th quarter", "still open"}

func (r *Review) writeSuspense(w *writer) {
	u := &r.Suspense
	s := w.add("How early are expert's games decided?")
	s.Says = []string{fmt.Sprintf("%s in their first half (%s); %s are open as the last round begins.",
		wholePercent(u.Early.Value), u.Early.wholeSpan(), wholePercent(u.Open.Value))}
	if w.room == mostRoom {
		s.Table = &table{drawn: true}
		for i, n := range u.Decided {
			if n == 0 {
				continue
			}
			s.Table.Rows = append(s.Table.Rows, row{
				Cells: []string{quarterNames[i], percent(ratio(n, r.Games))},
				Bar:   plainBar(ratio(n, slices.Max(u.Decided[:]))),
			})
		}
	}
	s.Says = append(s.Says, fmt.Sprintf("Decided: from that round on, the result has a chance of %s or more.",
		wholePercent(settled)))
	s = w.add("How often does the lead turn?")
	s.Says = []string{
		fmt.Sprintf("In %s of games (%s), and %.1f times a game.",
			wholePercent(u.Turned.Value), u.Turned.wholeSpan(), u.MeanTurns),
		fmt.Sprintf("It turns when the chance to win goes from %s to %s, or back.",
			wholePercent(leading), wholePercent(1-leading)),
	}
	if w.detail > Brief {
		s.Says = append(s.Says, "The chance to win is how often games were won that "+map[Gauge]string{
			ByStanding: "had a like standing in that round. A standing that misses much makes them seem open.",
			ByFutures:  fmt.Sprintf("did alike in %d futures from that round.", gaugeFutures),
		}[u.Gauge])
	}
	if w.page && len(u.Won) > 1 && len(u.Lost) > 1 {
		s.Chart = &chart{[]line{
			{"chance to win, in games won", u.FirstRound, percentages(u.Won)},
			{"in games lost", u.FirstRound, percentages(u.Lost)},
		}}
	}
}

func (r *Review) writeChoices(w *writer) {
	if len(r.Choices) == 0 {
		return
	}
	shown := r.Choices
	if w.detail == Brief && len(shown) > w.room+1 {
		shown = mostMarked(shown, w.room)
	}
	t := &table{Head: []string{"", "turns legal", "taken in", "of picks"}}
	for i, c := range shown {
		if w.detail > Brief && r.report.legend.Board && (i == 0 || c.Kind != shown[i-1].Kind) {
			t.Rows = append(t.Rows, row{Cells: []string{string(c.Kind)}, Heading: true})
		}
		cells := []string{c.Name, fmt.Sprint(c.Legal), percent(c.Share.Value), ""}
		if c.Picks != nil {
			cells[3] = percent(c.Picks.Value)
		}
		t.Rows = append(t.Rows, row{Cells: cells, Bar: &bar{Estimate: c.Share}, Tag: c.verdict()})
	}
	if hidden := len(r.Choices) - len(shown); hidden > 0 {
		t.Rows = append(t.Rows, row{Cells: []string{fmt.Sprintf("… %d more", hidden)}, Heading: true})
	}
	s := w.add("What does expert take, when it may? (a turn can have several picks)")
	s.Table, s.Wide = t, true
	if r.report.legend.Board {
		s.Says = []string{w.words.Say("It chooses among steady's ideas. --plan only-NAME tries one {unit}.")}
	}
}

// mostMarked keeps so many choices in their order: actions and orders, and then those nearest to never or always.
func mostMarked(choices []Choice, n int) []Choice {
	mark := func(c Choice) float64 {
		return certainty(c.Kind == ActionChoice || c.Kind == OrderChoice) + max(c.Share.Low, 1-c.Share.High)
	}
	ranked := slices.SortedStableFunc(slices.Values(choices), func(a, b Choice) int {
		return cmp.Compare(mark(b), mark(a))
	})
	return slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return !slices.Contains(ranked[:n], c) })
}

func wholePercent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func (e Estimate) wholeSpan() string { return fmt.Sprintf("%.0f to %.0f", 100*e.Low, 100*e.High) }

func percentages(shares []float64) (all []float64) {
	for _, share := range shares {
		all = append(all, 100*share)
	}
	return all
}
