package web

import "invader/internal/recap"

// mostBars is how many fit across a phone, with their values.
const mostBars = 12

// lookBack is a recap as the page draws it.
type lookBack struct {
	recap.Chart
	Low   int          `json:"low"`
	High  int          `json:"high"`
	Aloud string       `json:"aloud"`
	Notes []recap.Note `json:"notes"`
}

func lookBackOf(r *recap.Recap) *lookBack {
	if r == nil {
		return nil
	}
	shown := &lookBack{Chart: r.Chart.Within(mostBars), Aloud: r.Chart.Aloud(), Notes: r.Notes}
	shown.Low, shown.High = shown.Range()
	return shown
}
