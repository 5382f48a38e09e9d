package browser

import "testing"

func TestANewcomerIsTaught(t *testing.T) {
	newcomer(t)
	p := open(t, serve(t))
	p.choose("Play now")
	p.sees("Have 15 conquest points")
	p.tap("done")
	p.sees("Your plan: You choose")
	p.tap("glossary")
	p.sees("Besieged: Said of a base")
	p.tap("guide")
	p.sees("Have 15 conquest points")
}
