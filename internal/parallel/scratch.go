package parallel

import "sync/atomic"

// For is [Each] for jobs that need scratch space. No two calls that
// run at once have the same worker, which is below [Workers].
func For(n, workers int, do func(worker, job int)) {
	var next atomic.Int64
	workers = min(Workers(workers), n)
	Each(workers, workers, func(worker int) {
		for job := int(next.Add(1)) - 1; job < n; job = int(next.Add(1)) - 1 {
			do(worker, job)
		}
	})
}
