#include "tests/benchmarks/measures.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QFile>
#include <QThread>

#include <cstdio>
#include <hwy/targets.h>
#include <malloc.h>

namespace kamuro::bench {
namespace {

constexpr std::int64_t avx512 = HWY_AVX3 | HWY_AVX3_DL;

double statusMegabytes(const QByteArray& key)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(key) + key.size()).simplified().split(' ').first().toDouble() / 1024;
}

} // namespace

void race(const QString& work, const Contender& first, const Contender& second, int rounds)
{
    double firstBest = HUGE_VAL;
    double secondBest = HUGE_VAL;
    for (int round = 0; round < rounds; ++round) {
        firstBest = std::min(firstBest, first());
        secondBest = std::min(secondBest, second());
    }
    printRow(work, firstBest, secondBest);
}

void withEachVectorWidth(const std::function<void(const QString& suffix)>& work)
{
    work({});
    hwy::DisableTargets(0);
    if ((hwy::SupportedTargets() & avx512) != 0)
        work(QStringLiteral(" (AVX-512)"));
    hwy::DisableTargets(avx512);
}

void printRow(const QString& work, double firstMs, double secondMs)
{
    std::printf("| %s | %.4g / %.4g ms | %.2f |\n", qUtf8Printable(work), firstMs, secondMs,
                firstMs / secondMs);
    std::fflush(stdout);
}

void printMemory(const QString& work, double megabytes)
{
    std::printf("| %s | | %.0f MB |\n", qUtf8Printable(work), megabytes);
    std::fflush(stdout);
}

double megabytes()
{
    return statusMegabytes("VmRSS:");
}

double peakMegabytes()
{
    return statusMegabytes("VmHWM:");
}

void forgetPeak()
{
    malloc_trim(0);
    if (QFile marks(QStringLiteral("/proc/self/clear_refs")); marks.open(QIODevice::WriteOnly))
        marks.write("5");
}

} // namespace kamuro::bench

/// kamuro_bench [PART...]
int main(int argc, char** argv)
{
    using namespace kamuro::bench;
    const kamuro::test::Sandbox sandbox;
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
    const QApplication application(argc, argv);
    kamuro::test::Sandbox::dress();
    hwy::DisableTargets(avx512);
    std::printf("%d threads, %s\n\n| work | times | measured |\n|---|---|---|\n", QThread::idealThreadCount(),
                hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()));
    for (const auto& [name, part] : {std::pair<const char*, void (*)()>("memory", benchMemory),
                                     {"finales", benchFinales},
                                     {"plain", benchPlain},
                                     {"lake", benchLake},
                                     {"figures", benchFigures},
                                     {"morphs", benchMorphs},
                                     {"stills", benchStills},
                                     {"scaling", benchScaling},
                                     {"scenes", benchScenes},
                                     {"export", benchExport},
                                     {"timeline", benchTimeline},
                                     {"actions", benchActions},
                                     {"music", benchMusic},
                                     {"sound", benchSound},
                                     {"import", benchImport},
                                     {"endless", benchEndless},
                                     {"window", benchWindow}}) {
        if (argc == 1 || QApplication::arguments().contains(name))
            part();
    }
    return 0;
}
