package event

// Listener hears each event as it happens, with the position just after it.
// The event is only valid during the call.
type Listener interface{ Hear(*Event) }

// Ears is a listener with a function for each kind of event, or nil where it does not listen. The rules call
// those directly, which spares a batch of games a switch on every event. Any Kind indexes it unchecked.
type Ears [256]func(*Event)

// Hear implements Listener.
func (ears *Ears) Hear(ev *Event) {
	if hear := ears[ev.Kind]; hear != nil {
		hear(ev)
	}
}

// Add has a listener, which may be nil, hear each event after those who already do.
func (ears *Ears) Add(l Listener) {
	if l == nil {
		return
	}
	own, sorted := l.(*Ears)
	hear := l.Hear
	for kind := range KindCount {
		if sorted {
			hear = own[kind]
		}
		ears[kind] = both(ears[kind], hear)
	}
}

func both(first, second func(*Event)) func(*Event) {
	switch {
	case first == nil:
		return second
	case second == nil:
		return first
	}
	return func(ev *Event) {
		first(ev)
		second(ev)
	}
}
