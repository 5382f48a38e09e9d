package rules

import "invader/rules/lang"

// Running is the written step that is being carried out, or nil, and how many calls deep it is.
func (e *Engine) Running() (step *lang.Step, calls int) {
	if !e.running {
		return nil, 0
	}
	return e.machine.Step(), e.machine.Calls()
}
