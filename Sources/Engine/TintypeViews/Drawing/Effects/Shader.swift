import TintypeDiagnostics
import TintypeGraphics

/// A call of a Metal function. Tintype can't run one, so each use is left out of the picture with a diagnostic.
/// Support: reported. Metal shaders are not run.
public struct Shader: ShapeStyle, Equatable {
    public struct Argument: Equatable, Sendable {
        public static var boundingRect: Argument { Argument() }

        public static func float(_ x: some BinaryFloatingPoint) -> Argument { Argument() }
        public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Argument { Argument() }
        public static func float2(_ point: CGPoint) -> Argument { Argument() }
        public static func float2(_ size: CGSize) -> Argument { Argument() }
        public static func float2(_ vector: CGVector) -> Argument { Argument() }
        public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Argument { Argument() }
        public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Argument { Argument() }
        public static func floatArray(_ array: [Float]) -> Argument { Argument() }
        public static func color(_ color: Color) -> Argument { Argument() }
        public static func colorArray(_ array: [Color]) -> Argument { Argument() }
        public static func image(_ image: Image) -> Argument { Argument() }
        public static func data(_ data: Data) -> Argument { Argument() }
    }

    public var function: ShaderFunction
    public var arguments: [Argument]
    public var dithersColor: Bool = false

    public init(function: ShaderFunction, arguments: [Argument]) {
        self.function = function
        self.arguments = arguments
    }

    fileprivate var diagnostic: Diagnostic { Diagnostic(.unsupported, "the Metal shader \(function.name) is not run") }

    public func _fill(in environment: EnvironmentValues, level: Int) -> _Fill {
        var fill = _Fill(.color(.clear))
        fill.diagnostics = [diagnostic]
        return fill
    }
}

/// Support: reported. Metal shaders are not run.
@dynamicCallable public struct ShaderFunction: Equatable, Sendable {
    public var library: ShaderLibrary
    public var name: String

    public init(library: ShaderLibrary, name: String) {
        self.library = library
        self.name = name
    }

    public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
        Shader(function: self, arguments: arguments)
    }
}

/// Support: reported. Metal shaders are not run.
@dynamicMemberLookup public struct ShaderLibrary: Equatable, Sendable {
    public static let `default`: ShaderLibrary = ShaderLibrary()

    public static func bundle(_ bundle: Bundle) -> ShaderLibrary { .default }

    public static subscript(dynamicMember name: String) -> ShaderFunction {
        ShaderFunction(library: .default, name: name)
    }

    public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
}

nonisolated extension View {
    /// Support: reported. Metal shaders are not run.
    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
        reporting(isEnabled ? shader.diagnostic : nil)
    }

    /// Support: reported. Metal shaders are not run.
    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        reporting(isEnabled ? shader.diagnostic : nil)
    }

    /// Support: reported. Metal shaders are not run.
    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        reporting(isEnabled ? shader.diagnostic : nil)
    }
}
