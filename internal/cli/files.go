package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
)

// maxInput is the stated limit on the size of the input.
const maxInput = 2 << 30

// read takes in all the inputs.
func (c *command) read() error {
	if c.inputs == nil {
		return c.readInput("-")
	}
	for _, path := range c.inputs {
		if err := c.readInput(path); err != nil {
			return err
		}
	}
	return nil
}

func (c *command) readInput(name string) (err error) {
	var source []byte
	if name == "-" {
		name = "<stdin>"
		source, err = io.ReadAll(io.LimitReader(c.stdin, maxInput+1))
	} else {
		source, err = readFile(name)
	}
	if err == nil && len(source) > maxInput {
		err = errTooLarge
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", name, withoutPath(err))
	}
	c.addInput(name, source)
	return nil
}

var errTooLarge = errors.New("the input is larger than the limit of 2 GiB")

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Size() > maxInput:
		return nil, errTooLarge
	case info.Mode().IsRegular():
		return os.ReadFile(path)
	}
	stream, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(stream, maxInput+1))
	return data, errors.Join(err, stream.Close())
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	} else if renameErr, ok := errors.AsType[*os.LinkError](err); ok {
		return renameErr.Err
	}
	return err
}

// write sends what produce writes to a path, or to standard output for "-".
// A regular file is replaced in one step, so that a failure leaves it as it was.
func (c *command) write(path string, produce func(io.Writer) error) error {
	var err error
	switch info, statErr := os.Stat(path); {
	case path == "-":
		path, err = "standard output", produce(c.stdout)
	case statErr == nil && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/dev/shm/")):
		err = writeInPlace(path, produce)
	default:
		err = replaceFile(path, info, produce)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return nil
}

// writeInPlace suits devices and pipes, and /dev/stdout whatever that is.
func writeInPlace(path string, produce func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(produce(file), file.Close())
}

// maxLinks bounds a chain of symbolic links, which may be a cycle.
const maxLinks = 40

// followLinks returns the file that opening a path would write, which need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		info, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			target = beside(path, target)
		}
		path = target
	}
	return "", syscall.ELOOP
}

// beside names a file in a path's directory. Unlike filepath.Join it keeps "..", which may come after a link.
func beside(path, name string) string {
	directory, _ := filepath.Split(path)
	return directory + name
}

// checkWritable refuses a write-protected file, which a rename would replace regardless. It does so for root too.
func checkWritable(path string, info fs.FileInfo) error {
	const anyoneWrites = 0o222
	if info.Mode().Perm()&anyoneWrites == 0 {
		return fs.ErrPermission
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func replaceFile(path string, old fs.FileInfo, produce func(io.Writer) error) (err error) {
	path, err = followLinks(path)
	if err == nil && old != nil {
		err = checkWritable(path, old)
	}
	if err != nil {
		return err
	}
	temporary := beside(path, fmt.Sprintf(".gyre-%x.tmp", rand.Uint64()))
	// Signals are held from before the file exists, and acted on once it does, so that none can leave it behind.
	signals := HoldSignals()
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	defer removeOnSignal(signals, temporary)()
	if err != nil {
		return err
	}
	renamed := false
	defer func() {
		if !renamed {
			err = errors.Join(err, os.Remove(temporary))
		}
	}()
	if old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, produce(file), file.Close()); err != nil {
		return err
	}
	err = os.Rename(temporary, path)
	renamed = err == nil
	return err
}

// HoldSignals diverts the signals that would end the process. One that is ignored, as under nohup, stays so.
func HoldSignals() chan os.Signal {
	signals := make(chan os.Signal, 1)
	for _, fatal := range [...]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		if !signal.Ignored(fatal) {
			signal.Notify(signals, fatal)
		}
	}
	return signals
}

// removeOnSignal makes a held signal delete a file and end the process, until stop is called.
func removeOnSignal(signals chan os.Signal, path string) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		defer signal.Stop(signals)
		select {
		case received := <-signals:
			_ = os.Remove(path) // it may have been renamed already
			os.Exit(128 + int(received.(syscall.Signal)))
		case <-stopped:
		}
	}()
	return func() { close(stopped) }
}
