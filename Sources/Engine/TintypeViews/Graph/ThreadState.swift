/// What is going on further up this thread's stack. Not a task-local value, since new tasks must not inherit it.
final class ThreadState {
    /// Whatever is being evaluated, and so depends on the state that is read now.
    var reader: (any StateReader)?
    /// The box whose shape is being asked for its path.
    var shapeBox: ViewBox?
    /// The transaction of the innermost `withTransaction`.
    var transaction: Transaction = Transaction()

    /// The half of this thread's stack that is used last. Empty if the system does not say where the stack is.
    let stackReserve: Range<UInt> = {
        // Swift does not import the GNU extensions.
        typealias Query = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> Int32
        var attributes = pthread_attr_t()
        guard let symbol = dlsym(nil, "pthread_getattr_np"),
            unsafeBitCast(symbol, to: Query.self)(pthread_self(), &attributes) == 0
        else { return 0..<0 }
        defer { pthread_attr_destroy(&attributes) }
        var (lowest, size): (UnsafeMutableRawPointer?, Int) = (nil, 0)
        pthread_attr_getstack(&attributes, &lowest, &size)
        return UInt(bitPattern: lowest)..<UInt(bitPattern: lowest) + UInt(size / 2)
    }()

    private static let key: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key) { pointer in
            if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
        }
        return key
    }()

    static var current: ThreadState {
        if let pointer = pthread_getspecific(key) { return Unmanaged.fromOpaque(pointer).takeUnretainedValue() }
        let state = ThreadState()
        pthread_setspecific(key, Unmanaged.passRetained(state).toOpaque())
        return state
    }
}
