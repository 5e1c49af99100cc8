#include "core/shapes/import/svg_file.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/reader/reader_process.h"
#include "core/reader/reader_protocol.h"
#include "core/shapes/lettering.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kamuro {
namespace {

/// The reader does not support CSS variables. Each is replaced by the first value that the file gives it, or
/// else by its fallback.
QByteArray withVariablesFilledIn(const QByteArray& bytes)
{
    static const QRegularExpression definition(QStringLiteral(R"((--[\w-]+)\s*:\s*([^;}"'<>]{1,200}))"));
    static const QRegularExpression use(
        QStringLiteral(R"(var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\)){0,200}))?\))"));
    constexpr int deepest = 4;
    if (!bytes.contains("var("))
        return bytes;
    QString text = QString::fromLatin1(bytes);
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : definition.globalMatch(text))
        values.insert(match.captured(1), values.value(match.captured(1), match.captured(2)));
    for (int depth = 0; depth < deepest && text.size() < limits::fileBytes; ++depth) {
        QString filled;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : use.globalMatch(text)) {
            filled += QStringView(text).sliced(done, match.capturedStart() - done);
            filled +=
                values.value(match.captured(1), match.hasCaptured(2) ? match.captured(2) : "currentColor");
            done = match.capturedEnd();
            if (filled.size() > limits::fileBytes)
                return bytes;
        }
        text = filled + text.mid(done);
    }
    return text.toLatin1();
}

bool linksToAnotherFile(const QXmlStreamReader& xml)
{
    if (xml.isProcessingInstruction())
        return xml.processingInstructionTarget() == u"xml-stylesheet";
    return (xml.name() == u"image" || xml.name() == u"use") &&
           std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute& attribute) {
               const QStringView link = attribute.value().trimmed();
               return attribute.name() == u"href" && !link.startsWith(u"data:") && !link.startsWith(u'#');
           });
}

/// What the reader cannot draw of the current element. It may read to the element's end.
std::optional<QString> lossIn(QXmlStreamReader& xml, bool hasFallback)
{
    static const QRegularExpression drawable(QStringLiteral(R"(^\s*data:(?!image/(webp|avif|hei[cf])))"));
    const auto isLost = [](const QXmlStreamAttribute& attribute) {
        return attribute.name() == u"href" && !attribute.value().contains(drawable);
    };
    if (xml.isStartElement() && !reader::drawsElement(xml.name()))
        return Tr::tr(
                   "its element <%1> is left out on this system; save the picture as PNG if it looks wrong")
            .arg(xml.name());
    if (xml.name() == u"image" && std::ranges::any_of(xml.attributes(), isLost))
        return Tr::tr("a picture inside it is left out; embed that as PNG or JPEG");
    if (xml.isCharacters() &&
        std::ranges::any_of(xml.text(), [](QChar letter) { return letter.row() > 0; })) {
        form::Text letters{.text = xml.text().toString().simplified().left(limits::formulaLength),
                           .fit = false};
        const Result<> result = letters.text.isEmpty() ? success() : traceText(letters);
        return result ? std::nullopt : std::optional(result.error().message);
    }
    if (xml.isStartElement() &&
        QStringList{"metadata", "title", "desc", "style", "script"}.contains(xml.name()))
        xml.skipCurrentElement();
    if (!xml.isStartElement() || !QStringList{"textPath", "flowRoot", "foreignObject"}.contains(xml.name()))
        return {};
    const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
    if (text.isEmpty() || hasFallback)
        return {};
    return Tr::tr("the text “%1” is left out, as it follows a path or fills a frame; convert it to outlines")
        .arg(text.left(limits::nameLength));
}

/// The reader silently leaves some parts out. Returns a warning for each of the first few.
Result<QStringList> inspectSvg(const QByteArray& bytes)
{
    constexpr qsizetype mostNamed = 5;
    QXmlStreamReader xml(bytes);
    bool isSvg = false;
    bool isInSwitch = false;
    QStringList warnings;
    while (!xml.atEnd()) {
        xml.readNext();
        if (linksToAnotherFile(xml))
            return Error{Tr::tr("the SVG links to another file; embed that in it, or remove the link")};
        const bool isOutermost = !isSvg && xml.name() == u"svg";
        isSvg = isSvg || isOutermost;
        if (const std::optional<QString> loss =
                !isOutermost && warnings.size() < mostNamed ? lossIn(xml, isInSwitch) : std::nullopt;
            loss && !warnings.contains(*loss))
            warnings.append(*loss);
        if (!xml.isCharacters())
            isInSwitch = xml.isStartElement() && xml.name() == u"switch";
    }
    if (!isSvg)
        return Error{Tr::tr("this is not a picture that Kamuro can read; save it as PNG or JPEG")};
    if (xml.hasError())
        return Error{Tr::tr("line %1: the SVG is damaged (%2)").arg(xml.lineNumber()).arg(xml.errorString())};
    return warnings;
}

} // namespace

Result<DrawnPicture> drawSvg(QByteArray bytes, const Progress& progress)
{
    if (bytes.startsWith("\x1f\x8b")) {
        const Result<ReaderOutput> unpacked =
            runReader({{"gunzip"}, bytes, {}, limits::secondsToUnpack}, progress);
        if (!unpacked)
            return unpacked.error();
        if (unpacked->status != reader::Status::Done)
            return Error{Tr::tr("it is taken for a packed SVG, but is damaged or unpacks to too much")};
        bytes = unpacked->bytes;
    }
    const Result<QStringList> warnings = inspectSvg(bytes);
    if (!warnings)
        return warnings.error();
    const Result<QImage> image =
        pictureFromReader({{"svg"}, withVariablesFilledIn(bytes), {}, limits::secondsToReadSvg}, progress);
    return image ? Result<DrawnPicture>({*image, *warnings}) : image.error();
}

} // namespace kamuro
