@_exported import TintypeUIKit

// Support in this file: reported. As on a simulator there is no account, and a composer is a labelled box.

public enum MFMailComposeResult: Int, Sendable {
    case cancelled, saved, sent, failed
}

public enum MessageComposeResult: Int, Sendable {
    case cancelled, sent, failed
}

@MainActor @preconcurrency public protocol MFMailComposeViewControllerDelegate: NSObjectProtocol {}
@MainActor @preconcurrency public protocol MFMessageComposeViewControllerDelegate: NSObjectProtocol {}

open class MFMailComposeViewController: UINavigationController {
    open weak var mailComposeDelegate: (any MFMailComposeViewControllerDelegate)?

    nonisolated open class func canSendMail() -> Bool { false }

    open func setSubject(_ subject: String) {}
    open func setToRecipients(_ recipients: [String]?) {}
    open func setCcRecipients(_ recipients: [String]?) {}
    open func setBccRecipients(_ recipients: [String]?) {}
    open func setMessageBody(_ body: String, isHTML: Bool) {}
    open func addAttachmentData(_ attachment: Data, mimeType: String, fileName: String) {}
}

open class MFMessageComposeViewController: UINavigationController {
    open weak var messageComposeDelegate: (any MFMessageComposeViewControllerDelegate)?
    open var recipients: [String]?
    open var body: String?

    nonisolated open class func canSendText() -> Bool { false }
}
